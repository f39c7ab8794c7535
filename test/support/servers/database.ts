import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { copyPages, openSqliteSnapshot } from "../../../src/store/sqlite/file.js";
import { createDatabase } from "../../postgres/cluster.mjs";

const cleanups = [];

/** `setup.ts` calls it after each file. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).toReversed()) await cleanup();
}

/** Runs after the file's tests, the latest first. */
export function atEnd(cleanup) {
  cleanups.push(cleanup);
}

export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dicehall-test-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function freshSqliteUrl() {
  return `file:${join(freshFolder(), "dicehall.db")}`;
}

/** An empty database: a SQLite file, or a new one in the cluster that `npm run test:postgres` has started. */
export async function freshDatabaseUrl() {
  const cluster = process.env.TEST_POSTGRES_URL;
  return cluster ? createDatabase(cluster) : freshSqliteUrl();
}

/** Copies a SQLite database into another, as the sqlite3 program's .backup and .restore do. */
export async function copyLive(from, to) {
  const source = openSqliteSnapshot(from);
  await copyPages(source, to);
  source.close();
}
