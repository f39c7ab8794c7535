// Ending a game, leaving it, and taking other players out of it.
import type { JSX } from "preact";
import { type GameOf, type GameType, unwrap } from "../../client/index.js";
import { Ask } from "../parts/dialog.js";
import { useSession } from "../session.js";
import { listed } from "../words.js";
import type { GameControls } from "./use-game.js";

type Seat = GameOf<GameType>["seats"][number];

function afterEnding(game: GameOf<GameType>): string {
  if (game.type === "craps")
    return game.bets.length > 0
      ? "Bets that wait on a number, and side bets that have begun, are rolled out and paid. The others are returned."
      : "No bets are on the table.";
  if (!game.round?.turn) return "The points stay as they are.";
  return game.rules.stake > 0
    ? "The server plays the rest of this round, and pays its winner."
    : "This round is not finished, so nobody scores in it.";
}

function afterLeaving(game: GameOf<GameType>, playerIds: string[]): string {
  if (game.seats.every(({ playerId, status }) => status === "left" || [...playerIds, "computer"].includes(playerId)))
    return `Nobody else is playing, so the game ends. ${afterEnding(game)}`;
  if (game.type === "beat-that")
    return game.round?.turn
      ? `The server plays any turn that is still due in this round.${game.rules.stake > 0 ? " The stake stays in the pot, and can still win it." : ""}`
      : "The points stay as they are.";
  return game.bets.some(({ playerId }) => playerIds.includes(playerId))
    ? "Pass, come, put and don't bets that wait on a number, and side bets that have begun, ride: they stay on the table until the dice decide them, and any win is paid then. The others are returned now."
    : "No bets are left behind.";
}

export function EndGame<T extends GameType>({ play }: { play: GameControls<T> }): JSX.Element {
  const { client } = useSession();
  const { game, params, refresh } = play;
  const end = (): Promise<void> => unwrap(client.POST(`/v1/${game.type}/games/{id}/end`, { params })).then(refresh);
  return (
    <Ask label="End game" title="End the game for everyone?" confirm="Yes, end game" onConfirm={end}>
      <p>{afterEnding(game)}</p>
    </Ask>
  );
}

/** A guest leaves together with the players that it added, whom nobody else could play for. */
export function Leave<T extends GameType>({ play, seats }: { play: GameControls<T>; seats: Seat[] }): JSX.Element {
  const { client, me } = useSession();
  const { game, refresh } = play;
  const others = seats.filter(({ playerId }) => playerId !== me.id).map(({ name }) => name);
  const params = { path: { id: game.id, playerId: me.id }, query: others.length > 0 ? { withManaged: true } : {} };
  const leave = (): Promise<void> =>
    unwrap(client.DELETE(`/v1/${game.type}/games/{id}/seats/{playerId}`, { params })).then(refresh);
  return (
    <Ask label="Leave" title="Leave the game?" confirm="Yes, leave" onConfirm={leave}>
      {others.length > 0 && <p>{`${listed(others)} ${others.length > 1 ? "leave" : "leaves"} with you.`}</p>}
      <p>
        {afterLeaving(
          game,
          seats.map(({ playerId }) => playerId),
        )}
      </p>
    </Ask>
  );
}

export function Remove<T extends GameType>({ play, seat }: { play: GameControls<T>; seat: Seat }): JSX.Element {
  const { client } = useSession();
  const { game, refresh } = play;
  const { playerId, name } = seat;
  const params = { path: { id: game.id, playerId } };
  const remove = (): Promise<void> =>
    unwrap(client.DELETE(`/v1/${game.type}/games/{id}/seats/{playerId}`, { params })).then(refresh);
  return (
    <Ask
      label="Remove"
      name={`Remove ${name}`}
      class="tool"
      title={`Remove ${name}?`}
      confirm="Yes, remove"
      onConfirm={remove}
    >
      <p>
        {play.actsFor(playerId)
          ? `You can add ${name} again later.`
          : `${name} cannot come back to this game, and any players that they added go too. The game gets a new invite code.`}
      </p>
      <p>{afterLeaving(game, [playerId])}</p>
    </Ask>
  );
}
