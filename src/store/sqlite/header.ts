// A database's first bytes, as they are in the file itself and not as its log would have them.
import { closeSync, existsSync, openSync, readSync, realpathSync, rmSync, statSync } from "node:fs";

const HEADER_BYTES = 100;
const WRITE_VERSION_AT = 18;
const USER_VERSION_AT = 60;
const [ROLLBACK_JOURNAL, WRITE_AHEAD_LOG] = [1, 2];

interface Header {
  /** Whether it is a database that stands alone, as a backup does. */
  needsNoLog: boolean;
  usesLog: boolean;
  userVersion: number;
}

export interface HeldFile {
  header(): Header;
  /** Call it only after closing the connections to the file. */
  release(): void;
}

/** Tells a file from any other that takes its name. */
export function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Shared, because closing any descriptor of a file drops every lock that the process has on it. */
const held = new Map<string | undefined, { descriptor: number; holders: number }>();

export function holdFile(path: string): HeldFile {
  const identity = identityOf(path);
  const file = held.get(identity) ?? { descriptor: openSync(path, "r"), holders: 0 };
  held.set(identity, file);
  file.holders++;
  return {
    header() {
      const bytes = Buffer.alloc(HEADER_BYTES);
      readSync(file.descriptor, bytes, 0, HEADER_BYTES, 0);
      return {
        needsNoLog: bytes[WRITE_VERSION_AT] === ROLLBACK_JOURNAL,
        usesLog: bytes[WRITE_VERSION_AT] === WRITE_AHEAD_LOG,
        userVersion: bytes.readInt32BE(USER_VERSION_AT),
      };
    },
    release() {
      if (--file.holders > 0) return;
      held.delete(identity);
      closeSync(file.descriptor);
    },
  };
}

export function isBackup(path: string): boolean {
  const file = holdFile(path);
  try {
    return file.header().needsNoLog;
  } finally {
    file.release();
  }
}

/** A log beside a backup is that of the database which the backup replaced. SQLite would replay it all the same. */
export function removeForeignLog(path: string): void {
  const real = realpathSync(path);
  if (!existsSync(`${real}-wal`) || !isBackup(real)) return;
  for (const ending of ["-wal", "-shm"]) rmSync(real + ending, { force: true });
}
