// The empty file beside a database, named …-lock. A server locks it, and its change time names the database's place:
// no copying tool can set that time, and the server keeps moving it on, so no copy has the current one on record.
import { type BigIntStats, closeSync, existsSync, openSync, realpathSync, statSync, utimesSync } from "node:fs";
import { HOME_QUERY, homeUpsert } from "../core/home.js";
import { openSqliteFile, SqliteError, type SqliteFile } from "./file.js";

/** While the time is being moved, any up to this much later is on record, so that a crash is not taken for a restore. */
const MOVING_MS = 2000;

function lockPathOf(path: string): string {
  return `${realpathSync(path)}-lock`;
}

function lockStatsOf(path: string): BigIntStats | undefined {
  return statSync(lockPathOf(path), { bigint: true, throwIfNoEntry: false });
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
  const stats = lockStatsOf(path);
  if (recorded === undefined || !stats) return recorded !== undefined || stats !== undefined;
  const [inode, earliestNs = 0n, latestNs = 0n] = recorded.split(" ").map(BigInt);
  return stats.ino !== inode || stats.ctimeNs < earliestNs || stats.ctimeNs > latestNs;
}

export function recordHome(file: SqliteFile, path: string): void {
  const lockPath = createLockFile(path);
  const record = (leewayMs?: number): void => {
    const { ino, ctimeNs } = statSync(lockPath, { bigint: true });
    const latestNs = leewayMs === undefined ? ctimeNs : BigInt(Date.now() + leewayMs) * 1_000_000n;
    file.prepare(homeUpsert("?")).run(`${ino} ${ctimeNs} ${latestNs}`);
  };
  // Unsynced, the record could fall behind the time in a power cut.
  file.exec("PRAGMA synchronous = FULL");
  record(MOVING_MS);
  changePlace(path);
  record();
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
