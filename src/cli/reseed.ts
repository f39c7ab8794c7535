import { readSettings } from "../app/settings.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { withHall } from "./operating.js";

export async function reseed(): Promise<void> {
  const { done, leftOut } = await withHall(readSettings(), async (hall) => {
    const reseeding = await reseedOpenGames(hall, console.error);
    await hall.store.home.record();
    return reseeding;
  });
  console.log(done);
  if (leftOut !== undefined) throw new Error(leftOut);
}
