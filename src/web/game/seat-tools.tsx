import type { JSX } from "preact";
import { type GameOf, type GameType, unwrap } from "../../client/index.js";
import { Ask } from "../parts/dialog.js";
import type { Field } from "../parts/form.js";
import { managedPlayerNamed, useSession } from "../session.js";
import { Remove } from "./leaving.js";
import type { GameControls } from "./use-game.js";

interface Props<T extends GameType> {
  play: GameControls<T>;
  seat: GameOf<GameType>["seats"][number];
}

function Rename<T extends GameType>({ play, seat: { playerId, name } }: Props<T>): JSX.Element {
  const session = useSession();
  async function rename(field: Field): Promise<void> {
    const body = { name: field("name") };
    // Players on one screen are found again by their names.
    const namesake = await managedPlayerNamed(session, body.name);
    if (namesake && namesake.id !== playerId) throw new Error(`You already have a player called ${namesake.name}.`);
    await unwrap(session.client.PATCH("/v1/players/{id}", { params: { path: { id: playerId } }, body }));
    await play.refresh();
  }
  return (
    <Ask label="Rename" name={`Rename ${name}`} class="tool" title={`Rename ${name}`} confirm="Save" onConfirm={rename}>
      <label>
        New name
        <input name="name" required autofocus autocomplete="off" defaultValue={name} />
      </label>
    </Ask>
  );
}

/** What can be done about another player's seat: by whoever added them, and by the host. */
export function SeatTools<T extends GameType>({ play, seat }: Props<T>): JSX.Element | null {
  const { me, isTablet } = useSession();
  const { playerId, status } = seat;
  if (play.game.status === "ended" || status === "left" || [me.id, "computer"].includes(playerId)) return null;
  if (isTablet) return null;
  const isOwn = play.actsFor(playerId);
  return (
    <>
      {isOwn && <Rename play={play} seat={seat} />}
      {(isOwn || play.isHost) && <Remove play={play} seat={seat} />}
    </>
  );
}
