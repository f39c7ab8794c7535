import { existsSync } from "node:fs";
import { readSettings } from "../app/settings.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { requireDatabase } from "../store/audit/snapshot.js";
import { sqlitePath } from "../store/core/database-url.js";
import { cannotOpen } from "../store/core/failures.js";
import { copySqlite, requireUnused } from "../store/sqlite/copies.js";
import { damagedFileIn } from "../store/sqlite/damage.js";
import { migrateSqlite } from "../store/sqlite/migrations.js";
import { exitOnSignals, withHall } from "./operating.js";

export async function restore(file: string, { force }: { force?: true }): Promise<void> {
  const settings = readSettings();
  const path = sqlitePath(settings.DATABASE_URL);
  if (path === undefined) {
    throw new Error("restore is for SQLite. On PostgreSQL, stop the servers, and pg_restore into an empty database.");
  }
  const requireMayReplace = (): void => {
    if (!force && existsSync(path)) throw new Error(`${path} already exists. Add --force to replace it.`);
  };

  requireMayReplace();
  const remarks: string[] = [];
  let reseeding = "";
  try {
    await requireDatabase(`file:${file}`, file);
    requireUnused(path, "replace");
    exitOnSignals();
    // Reseeded before it is in place, so that no server can ever roll with a seed that players have seen.
    await copySqlite(file, path, async (copy) => {
      await migrateSqlite(copy).catch((error: unknown) => Promise.reject(cannotOpen(error, file)));
      const { done, leftOut } = await withHall({ ...settings, DATABASE_URL: `file:${copy}` }, (hall) =>
        reseedOpenGames(hall, (failure) => remarks.push(failure)),
      );
      if (leftOut !== undefined) remarks.push(leftOut);
      reseeding = done;
      requireMayReplace();
    });
  } catch (error) {
    const damaged = damagedFileIn(error);
    if (damaged?.path !== file) throw error;
    // The backup was checked while its copy was reseeded, so these are only symptoms.
    remarks.length = 0;
    throw new Error(
      `The backup ${file} is damaged (${damaged.finding}). Nothing was changed. Restore another backup.`,
      { cause: error },
    );
  } finally {
    for (const remark of remarks) console.error(remark);
  }
  // Or the server would take it for a copy, and reseed it again.
  await withHall(settings, (hall) => hall.store.home.record());
  console.log(`Restored ${path} from ${file}. ${reseeding}`);
}
