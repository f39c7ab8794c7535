import { readSettings, type Settings } from "../app/settings.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { withHall } from "./operating.js";

export function reseedAll(settings: Settings): ReturnType<typeof reseedOpenGames> {
  return withHall(settings, async (hall) => {
    const reseeding = await reseedOpenGames(hall, console.error);
    await hall.store.home.record();
    return reseeding;
  });
}

export async function reseed(): Promise<void> {
  const { done, leftOut } = await reseedAll(readSettings());
  console.log(done);
  if (leftOut !== undefined) throw new Error(leftOut);
}
