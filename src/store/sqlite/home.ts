// The empty file beside a database, named …-lock. A server locks it, and moves its times on with each commit. The
// database records those times, so any copy has an outdated record. No copying tool can set the change time.
import { closeSync, existsSync, openSync, realpathSync, statSync, utimesSync } from "node:fs";
import { HOME_QUERY, homeUpsert } from "../core/home.js";
import { countCommit, openSqliteFile, prepared, SqliteError, type SqliteFile } from "./file.js";

/** The change time comes just after the commit that records it, so up to this much later is in order. */
const TOUCHED_WITHIN_MS = 2000;

export function lockPathOf(path: string): string {
  return `${realpathSync(path)}-lock`;
}

function createLockFile(path: string): string {
  const lockPath = lockPathOf(path);
  // Never opened if it exists: closing it would drop this process's lock.
  if (!existsSync(lockPath)) closeSync(openSync(lockPath, "a", 0o600));
  return lockPath;
}

/** Makes whatever any copy has on record out of date. */
export function changePlace(path: string): void {
  utimesSync(createLockFile(path), new Date(), new Date());
}

/** A database of 0.1.0 has neither a record nor a lock file, and so is at home. */
export function isCopy(file: SqliteFile, path: string): boolean {
  const recorded = file.prepare<{ place: string }>(HOME_QUERY).all()[0]?.place;
  const lock = statSync(lockPathOf(path), { bigint: true, throwIfNoEntry: false });
  if (recorded === undefined || !lock) return recorded !== undefined || lock !== undefined;
  const [inode, modifiedMs = 0n, changedNs = 0n] = recorded.split(" ").map(BigInt);
  return lock.ino !== inode || lock.mtimeMs > modifiedMs || lock.ctimeNs > changedNs;
}

/** Records the lock file's next times. Returns the function that sets them, for after the commit: a crash must leave the record ahead. */
export function recordNextPlace(file: SqliteFile, lockPath: string): () => void {
  const { ino, mtimeMs } = statSync(lockPath, { bigint: true });
  // By 2, because setting a time can round it down.
  const modified = new Date(Math.max(Date.now(), Number(mtimeMs) + 2));
  const changedNs = BigInt(Date.now() + TOUCHED_WITHIN_MS) * 1_000_000n;
  prepared(file, homeUpsert("?")).run(`${ino} ${modified.getTime()} ${changedNs}`);
  return () => utimesSync(lockPath, modified, modified);
}

/** For a start or a stop. It ends with the exact times on record. */
export function recordHome(file: SqliteFile, path: string): void {
  const lockPath = createLockFile(path);
  // Unsynced, the record could fall behind the times in a power cut.
  file.exec("PRAGMA synchronous = FULL");
  countCommit(file);
  recordNextPlace(file, lockPath)();
  const { ino, mtimeMs, ctimeNs } = statSync(lockPath, { bigint: true });
  prepared(file, homeUpsert("?")).run(`${ino} ${mtimeMs} ${ctimeNs}`);
}

/** Keeps other servers away until it is closed. The system frees the lock when the process ends, however it ends. */
export function lockOutOtherServers(path: string): SqliteFile {
  // It waits a little, so that of two servers which start together, one wins.
  const lock = openSqliteFile(createLockFile(path), { waitMs: 200 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (SqliteError.safeParse(error).data?.sqliteCodeName !== "SQLITE_BUSY") throw error;
    throw new Error(`another server is using ${path}. Stop that one, or use PostgreSQL for several`, { cause: error });
  }
}
