import { existsSync } from "node:fs";
import { copySqlite, requireUnused } from "../store/copies.js";
import { requireDatabase } from "../store/snapshot.js";
import { sqlitePath } from "../store/store.js";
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
  requireUnused(path);
  exitOnSignals();
  let reseeding = "";
  // Reseeded before it is in place, so that no server can ever roll with a seed that players have seen.
  await copySqlite(file, path, async (copy) => {
    reseeding = await reseedAll({ ...settings, DATABASE_URL: `file:${copy}` });
    requireLeave();
  });
  console.log(`Restored ${path} from ${file}. ${reseeding}`);
}
