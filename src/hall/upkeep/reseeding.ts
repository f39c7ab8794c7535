import type { GameType } from "../../rules/game-type.js";
import { Visibility } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { describeFailure, Unreadable } from "../../store/core/failures.js";
import { listGameIds } from "../../store/queries/listings.js";
import { counted } from "../core/counted.js";
import type { Hall } from "../core/hall.js";
import { actAsServer } from "../games/actions.js";

const GAMES_PER_COMMIT = 200;

interface Reseeding {
  reseeded: number;
  /** Games that cannot be read, and so cannot roll either. */
  damaged: number;
  failed: number;
}

/** One game that fails does not leave the others with their old seeds. */
async function reseedEach(hall: Hall, report: (failure: string) => void): Promise<Reseeding> {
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

/** Throws if a game that can be played still has its old seed. Returns what to tell the operator. */
export async function reseedOpenGames(
  hall: Hall,
  report: (failure: string) => void,
): Promise<{ reseeded: number; done: string; leftOut: string | undefined }> {
  const { reseeded, damaged, failed } = await reseedEach(hall, report);
  if (failed > 0)
    throw new Error(`${counted(failed, "open game")} of ${reseeded + damaged + failed} could not be reseeded.`);
  const leftOut = `${counted(damaged, "damaged game")} can neither be played nor reseeded. After any repair, run: dicehall reseed`;
  return { reseeded, done: `Reseeded ${counted(reseeded, "open game")}.`, leftOut: damaged > 0 ? leftOut : undefined };
}

/** For the start. A copy holds seeds that the original may since have revealed. */
export async function reseedIfCopy(hall: Hall, tell: (news: string) => void): Promise<void> {
  const { home } = hall.store;
  if (await home.isCopy()) {
    const { reseeded, done, leftOut } = await reseedOpenGames(hall, tell);
    if (reseeded > 0) tell(`This database has been restored, copied or moved. ${done}`);
    if (leftOut !== undefined) tell(leftOut);
  }
  await home.record();
}
