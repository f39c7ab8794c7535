import type { JSX } from "preact";
import { unwrap } from "../../client/index.js";
import { takeSeat } from "../game/seating.js";
import type { GameControls } from "../game/use-game.js";
import { type Field, Form } from "../parts/form.js";
import { useLoaded } from "../requests/loading.js";
import { managedPlayerNamed, managedPlayers, useSession } from "../session.js";

/** Seats another child at this screen. A name that has played here before keeps its points on the leaderboard. */
export function AddPlayer({ play: { game, refresh } }: { play: GameControls<"beat-that"> }): JSX.Element {
  const session = useSession();
  const { value: known = [] } = useLoaded(() => managedPlayers(session), [game.seats.map(({ name }) => name).join()]);
  async function add(field: Field): Promise<void> {
    const name = field("name");
    // Read afresh: a list that is missing or out of date would make a second player of the same name.
    const player =
      (await managedPlayerNamed(session, name)) ??
      (await unwrap(session.client.POST("/v1/players", { body: { name, managed: true } })));
    await takeSeat(session, game, { playerId: player.id });
    await refresh();
  }
  return (
    <Form class="field-and-button" onSubmit={add}>
      <label>
        Another player on this screen
        <input name="name" required list="known-players" autocomplete="off" />
      </label>
      <datalist id="known-players">
        {known.map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
      <button class="button">Add</button>
    </Form>
  );
}
