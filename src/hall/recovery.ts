// What an operator does after a loss: of a token, or of a database.
import type { GameType } from "../rules/game-type.js";
import { Visibility } from "../rules/game.js";
import { Refusal } from "../rules/refusal.js";
import { describeFailure, Unreadable } from "../store/failures.js";
import { listGameIds } from "../store/games.js";
import { listPlayersNamed } from "../store/player-search.js";
import { findPlayer } from "../store/players.js";
import type { PlayerRow } from "../store/rows.js";
import { actAsServer } from "./actions.js";
import type { Caller } from "./callers.js";
import type { Hall } from "./hall.js";
import { addToken, revokeTokens } from "./tokens.js";

const OPERATOR: Caller = { kind: "operator" };
const GAMES_A_COMMIT = 200;

/** An id comes first, so that nobody can get another's token by taking their id as a name. */
export async function playersKnownAs(hall: Hall, idOrName: string, take: number): Promise<PlayerRow[]> {
  const player = await findPlayer(hall.store.reader, idOrName);
  if (player) return player.deleted ? [] : [player];
  return listPlayersNamed(hall.store.reader, idOrName, take);
}

export async function reissueToken(hall: Hall, playerId: string, revokesOthers: boolean): Promise<string> {
  if (revokesOthers) await revokeTokens(hall, { caller: OPERATOR }, playerId);
  return addToken(hall, OPERATOR, playerId, undefined);
}

export interface Reseeding {
  reseeded: number;
  /** Games that cannot be read, and so cannot roll either. */
  damaged: number;
  failed: number;
}

/** One game that fails does not leave the others with their old seeds. */
export async function reseedOpenGames(hall: Hall, report: (failure: string) => void): Promise<Reseeding> {
  const counts = { reseeded: 0, damaged: 0, failed: 0 };
  const reseed = async (type: GameType, id: string): Promise<void> => {
    try {
      await actAsServer(hall, type, id, (action) => action.reseed());
      counts.reseeded++;
    } catch (error) {
      if (error instanceof Refusal && error.code === "game-ended") return;
      counts[error instanceof Unreadable ? "damaged" : "failed"]++;
      report(error instanceof Unreadable ? error.message : `${id}: ${describeFailure(error)}`);
    }
  };

  for (const type of hall.types) {
    // With the visibility, the lobby's index serves.
    for (const visibility of Visibility.options) {
      let after: string | undefined;
      do {
        const filter = { type: type.id, visibility, status: "open" };
        const ids = await listGameIds(hall.store.reader, filter, { after, take: GAMES_A_COMMIT });
        await Promise.all(ids.map((id) => reseed(type, id)));
        after = ids.at(-1);
      } while (after !== undefined);
    }
  }
  return counts;
}
