import { reseedOpenGames } from "../hall/recovery.js";
import { withHall } from "./operating.js";
import { readSettings, type Settings } from "./settings.js";
import { counted } from "./words.js";

/** Says in words what it did, or throws if any open game still has its old seed. */
export async function reseedAll(settings: Settings): Promise<string> {
  const { reseeded, failed } = await withHall(settings, (hall) => reseedOpenGames(hall, console.error));
  if (failed > 0) throw new Error(`${counted(failed, "open game")} of ${reseeded + failed} could not be reseeded.`);
  return `Reseeded ${counted(reseeded, "open game")}.`;
}

export async function reseed(): Promise<void> {
  console.log(await reseedAll(readSettings()));
}
