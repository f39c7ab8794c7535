import { existsSync } from "node:fs";
import { readSettings } from "../app/settings.js";
import { requireDatabase } from "../store/audit/snapshot.js";
import { sqlitePath } from "../store/core/database-url.js";
import { copySqlite } from "../store/sqlite/copies.js";
import { exitOnSignals } from "./operating.js";

export async function backup(file: string): Promise<void> {
  const { DATABASE_URL } = readSettings();
  const path = sqlitePath(DATABASE_URL);
  if (path === undefined)
    throw new Error('backup is for SQLite. On PostgreSQL, run: pg_dump --format=custom --file=<file> "$DATABASE_URL"');
  const requireFree = (): void => {
    if (existsSync(file)) throw new Error(`${file} already exists, and a backup never overwrites. Give another name.`);
  };

  requireFree();
  await requireDatabase(DATABASE_URL);
  exitOnSignals();
  await copySqlite(path, file, requireFree);
  console.log(`Copied ${path} to ${file}.`);
}
