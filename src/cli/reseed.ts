import { readSettings } from "../app/settings.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { sqlitePath } from "../store/core/database-url.js";
import { requireSound } from "../store/sqlite/damage.js";
import { withHall } from "./operating.js";

export async function reseed(): Promise<void> {
  const settings = readSettings();
  const path = sqlitePath(settings.DATABASE_URL);
  const { done, leftOut } = await withHall(settings, async (hall) => {
    const reseeding = await reseedOpenGames(hall, console.error).catch(async (error: unknown) => {
      // Games fail one by one, so this error only counts them.
      if (path !== undefined) await requireSound(path);
      throw error;
    });
    await hall.store.home.record();
    return reseeding;
  });
  console.log(done);
  if (leftOut !== undefined) throw new Error(leftOut);
}
