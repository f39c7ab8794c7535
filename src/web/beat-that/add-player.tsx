import type { JSX } from "preact";
import { unwrap } from "../../client/index.js";
import { useLoaded } from "../hooks.js";
import { Form } from "../parts/page.js";
import { managedPlayers, useSession } from "../session.js";
import type { GameControls } from "../use-game.js";

/** Seats another child at this screen. A name that has played here before keeps its points on the leaderboard. */
export function AddPlayer({ play: { game, params } }: { play: GameControls<"beat-that"> }): JSX.Element {
  const session = useSession();
  const { client } = session;
  const { value: known = [] } = useLoaded(() => managedPlayers(session), [game.seats.length]);
  async function add(field: (name: string) => string): Promise<void> {
    const name = field("name");
    const player =
      known.find((other) => other.name.toLowerCase() === name.toLowerCase()) ??
      (await unwrap(client.POST("/v1/players", { body: { name, managed: true } })));
    await unwrap(client.POST("/v1/beat-that/games/{id}/seats", { params, body: { playerId: player.id } }));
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
