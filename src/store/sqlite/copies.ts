// Copies of a SQLite database. Each is made in a folder beside its destination, and moved there once it is complete.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { z } from "zod";
import { allFinished } from "../core/all-finished.js";
import { describeFailure } from "../core/failures.js";
import { DamagedFile, requireSound } from "./damage.js";
import { copyPages, openSqliteSnapshot, SqliteError, withSqliteFile } from "./file.js";
import { readHeader } from "./header.js";

const SIDE_FILES = ["-wal", "-shm", "-journal"];

const SystemError = z.object({ errno: z.int(), syscall: z.string() });

/** Such as "permission denied". The error's own message names the call, and a temporary file that is gone. */
function systemReason(error: unknown): string | undefined {
  const errno = SystemError.safeParse(error).data?.errno;
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}

function flush(path: string): void {
  const descriptor = openSync(path, "r");
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function writeCopy(from: string, to: string): Promise<void> {
  const { needsNoLog } = readHeader(from);
  // Without a snapshot, each commit of a server would start the copy again.
  const source = openSqliteSnapshot(from);
  // A backup is whole in one file, which the system copies in half the time.
  await (needsNoLog ? copyFile(from, to) : copyPages(source, to)).finally(() => source.close());
  // It holds seeds that are still secret, so only its owner may read it.
  chmodSync(to, 0o600);
}

async function copyIntoPlace(from: string, place: string, finish?: (copy: string) => unknown): Promise<void> {
  const folder = mkdtempSync(`${place}.partial-`);
  const clear = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", clear);
  try {
    const copy = join(folder, "copy.db");
    const cannotCopy = (error: unknown): never => {
      if (error instanceof DamagedFile) throw error;
      throw new Error(`Cannot copy ${from} to ${place}: ${systemReason(error) ?? describeFailure(error)}.`, {
        cause: error,
      });
    };
    const written = writeCopy(from, copy).then(() => finish?.(copy), cannotCopy);
    // The copy has the very pages of its source, so the source is checked meanwhile.
    await allFinished(requireSound(from).catch(cannotCopy), written);
    // Makes it one file that needs no other, also on a read-only disk.
    withSqliteFile(copy, 0, (file) => file.exec("PRAGMA journal_mode = DELETE"));
    flush(copy);
    requireUnused(place, "replace");
    // SQLite would replay a former database's log into this one.
    for (const ending of SIDE_FILES) rmSync(place + ending, { force: true });
    renameSync(copy, place);
    if (process.platform !== "win32") flush(dirname(place));
  } finally {
    process.off("exit", clear);
    clear();
  }
}

/** Copies a database, which may be in use. `finish` may change the copy first, or throw to leave `to` as it is. */
export async function copySqlite(from: string, to: string, finish?: (copy: string) => unknown): Promise<void> {
  const place = existsSync(to) ? realpathSync(to) : to;
  const folder = dirname(place);
  try {
    // Unlike `existsSync`, it tells a missing folder from one that may not be entered.
    if (!statSync(folder, { throwIfNoEntry: false })) throw new Error(`There is no folder ${folder}.`);
    await copyIntoPlace(from, place, finish);
  } catch (error) {
    const reason = systemReason(error);
    if (reason === undefined) throw error;
    throw new Error(`Cannot write ${basename(place)} in the folder ${folder}: ${reason}.`, { cause: error });
  }
}

/** In WAL mode every connection holds a shared lock for as long as it is open, even an idle one. */
export function requireUnused(path: string, purpose: "replace" | "upgrade"): void {
  if (!existsSync(path)) return;
  const hasEmptyLog = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size === 0;
  try {
    withSqliteFile(path, 0, (file) => file.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"));
  } catch (error) {
    const code = SqliteError.safeParse(error).data?.sqliteCodeName ?? "";
    let reason = code.startsWith("SQLITE_BUSY") ? "it is in use. Stop the server first" : describeFailure(error);
    if (/^SQLITE_(?:NOTADB|CORRUPT)/u.test(code)) {
      // Damage is the usual reason to replace it. But beside an empty log, SQLite gives up before it tries the lock.
      if (!hasEmptyLog) return;
      reason = `it may be in use. Stop the server, and delete ${path}-wal if it is still there`;
    }
    throw new Error(`Cannot ${purpose} ${path}: ${reason}.`, { cause: error });
  }
}
