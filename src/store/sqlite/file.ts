// The one file that knows which SQLite driver is in use. Apart from its pool, its API is that of node:sqlite.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { backup, DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { DatabasePool } from "@photostructure/sqlite/experimental";
import { z } from "zod";
import { removeForeignLog } from "./foreign-log.js";

export type SqliteValue = string | number | bigint | Uint8Array | null;

export interface SqliteStatement<Row> {
  run(...values: SqliteValue[]): { changes: number | bigint };
  all(...values: SqliteValue[]): Row[];
  iterate(...values: SqliteValue[]): IterableIterator<Row>;
  columns(): { name: string; type: string | null }[];
  setReturnArrays(returnsArrays: boolean): void;
}

/** A connection, with typed rows. Integers are read as BigInt. */
export type SqliteFile = {
  prepare<Row = Record<string, SqliteValue>>(sql: string): SqliteStatement<Row>;
} & DatabaseSyncInstance;

/** Neither mode creates the file. */
function uriOf(path: string, mode: "ro" | "rw"): string {
  return `${pathToFileURL(path).href}?mode=${mode}`;
}

/** Opens a file that must exist. `waitMs` is how long it may block the thread while another connection holds a lock. */
export function openSqliteFile(path: string, { readOnly = false, waitMs = 5000 } = {}): SqliteFile {
  const file = new DatabaseSync(uriOf(path, readOnly ? "ro" : "rw"), { timeout: waitMs, readBigInts: true });
  // On macOS a plain sync stops at the drive's cache.
  file.exec("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON");
  return file;
}

export function withSqliteFile<T>(path: string, waitMs: number, use: (file: SqliteFile) => T): T {
  const file = openSqliteFile(path, { waitMs });
  try {
    return use(file);
  } finally {
    file.close();
  }
}

/** Only the caller knows the type of its rows. */
type KeptStatement = Pick<SqliteStatement<never>, "run" | "all">;

const statements = new WeakMap<SqliteFile, Map<string, KeptStatement>>();

/** For the few statements that run with every commit. It keeps each for as long as the connection. */
export function prepared<Row = Record<string, SqliteValue>>(
  file: SqliteFile,
  sql: string,
): Pick<SqliteStatement<Row>, "run" | "all"> {
  const known = statements.get(file) ?? new Map<string, KeptStatement>();
  const statement = known.get(sql) ?? file.prepare<never>(sql);
  statements.set(file, known.set(sql, statement));
  return statement;
}

/** The first number that a statement answers. */
export function numberFrom(file: SqliteFile, sql: string): number {
  return Number(Object.values(prepared(file, sql).all()[0] ?? {})[0]);
}

/** Raises the count of commits in the file's header, by which an older copy is told from it. Returns the new count. */
export function countCommit(file: SqliteFile): number {
  const commits = (numberFrom(file, "PRAGMA user_version") + 1) | 0;
  file.exec(`PRAGMA user_version = ${commits}`);
  return commits;
}

/** Opens a file in a read transaction, so that it does not see later commits. */
export function openSqliteSnapshot(path: string): SqliteFile {
  if (!existsSync(path)) throw new Error(`there is no file ${path}`);
  removeForeignLog(path);
  // Not read-only, because such a connection cannot clear away its -wal and -shm files.
  const file = openSqliteFile(path);
  try {
    // Whoever reads it all looks rows up all over the file, so the cache must hold the upper levels of each tree.
    file.exec("PRAGMA cache_size = -48000; PRAGMA query_only = ON; BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1");
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** A database in a temporary file, which SQLite deletes. */
export function openScratchFile(): SqliteFile {
  return new DatabaseSync("", { readBigInts: true });
}

/** Use this and not `iterate`. The driver's iterator does not hold its statement, and crashes once that is collected. */
export function streamRows<Row>(file: SqliteFile, sql: string): IterableIterator<Row> {
  const statement = file.prepare<Row>(sql);
  return Object.assign(statement.iterate(), { statement });
}

/** In one step on another thread, so that it goes on while this one is busy. */
export async function copyPages(source: SqliteFile, path: string): Promise<void> {
  await backup(source, resolve(path), { rate: 2 ** 31 - 1 });
}

const Verdict = z.object({ integrity_check: z.string() });

/** The first damage that SQLite's integrity check finds. It runs on another thread. */
export async function findDamage(path: string): Promise<string | undefined> {
  // The check looks every row up in each index, hence the cache.
  const connectionSetup = [{ sql: "PRAGMA busy_timeout = 5000" }, { sql: "PRAGMA cache_size = -64000" }];
  const pool = await DatabasePool.open(uriOf(path, "rw"), { authorizer: "none", connectionSetup });
  try {
    const { integrity_check: verdict } = Verdict.parse(await pool.get("PRAGMA integrity_check(1)"));
    return verdict === "ok" ? undefined : verdict.split("\n").at(-1);
  } finally {
    await pool.close();
  }
}

export const SqliteError = z.object({
  message: z.string(),
  /** Such as SQLITE_BUSY. */
  sqliteCodeName: z.string(),
  /** Finer than the name: https://sqlite.org/rescode.html */
  sqliteExtendedCode: z.int(),
});
