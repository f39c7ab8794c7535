import { existsSync } from "node:fs";
import { copySqlite, requireUnused } from "../store/copies.js";
import { requireDatabase } from "../store/snapshot.js";
import { migrateSqlite } from "../store/sqlite-migrations.js";
import { sqlitePath } from "../store/database-url.js";
import { cannotOpen } from "../store/store.js";
import { exitOnSignals } from "./operating.js";
import { reseedAll } from "./reseed.js";
import { readSettings } from "./settings.js";

export async function restore(file: string, { force }: { force?: true }): Promise<void> {
  const settings = readSettings();
  const path = sqlitePath(settings.DATABASE_URL);
  if (path === undefined) {
    throw new Error(
      "restore is for SQLite. On PostgreSQL, stop the servers, pg_restore into an empty database, then run: dicehall reseed",
    );
  }
  const requireLeave = (): void => {
    if (!force && existsSync(path)) throw new Error(`${path} already exists. Add --force to replace it.`);
  };

  requireLeave();
  await requireDatabase(`file:${file}`, file);
  requireUnused(path, "replace");
  exitOnSignals();
  let reseeding = "";
  // Reseeded before it is in place, so that no server can ever roll with a seed that players have seen.
  await copySqlite(file, path, async (copy) => {
    await migrateSqlite(copy).catch((error: unknown) => Promise.reject(cannotOpen(error, file)));
    const { done, leftOut } = await reseedAll({ ...settings, DATABASE_URL: `file:${copy}` });
    if (leftOut !== undefined) console.error(leftOut);
    reseeding = done;
    requireLeave();
  });
  console.log(`Restored ${path} from ${file}. ${reseeding}`);
}
