import type { GameType } from "../../rules/game-type.js";
import { Visibility } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { describeFailure, Unreadable } from "../../store/core/failures.js";
import { listGameIds } from "../../store/queries/games.js";
import type { Hall } from "../core/hall.js";
import { actAsServer } from "../games/actions.js";

const GAMES_PER_COMMIT = 200;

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
        const ids = await listGameIds(hall.store.reader, filter, { after, take: GAMES_PER_COMMIT });
        await Promise.all(ids.map((id) => reseed(type, id)));
        after = ids.at(-1);
      } while (after !== undefined);
    }
  }
  return counts;
}
