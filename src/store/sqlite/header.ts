// A database's first bytes, as they are in the file itself and not as its log would have them.
import { closeSync, openSync, readSync, statSync } from "node:fs";

export const HEADER_BYTES = 100;
const WRITE_VERSION_AT = 18;
const SCHEMA_VERSION_AT = 40;
const USER_VERSION_AT = 60;
const [ROLLBACK_JOURNAL, WRITE_AHEAD_LOG] = [1, 2];

export interface Header {
  /** Whether it is a database that stands alone, as a backup does. */
  needsNoLog: boolean;
  usesLog: boolean;
  /** SQLite raises it with each change of the tables. */
  schemaVersion: number;
  /** We raise it with each commit. It is SQLite's user_version, and wraps round. */
  commits: number;
}

export function headerOf(bytes: Buffer): Header {
  return {
    needsNoLog: bytes[WRITE_VERSION_AT] === ROLLBACK_JOURNAL,
    usesLog: bytes[WRITE_VERSION_AT] === WRITE_AHEAD_LOG,
    schemaVersion: bytes.readUInt32BE(SCHEMA_VERSION_AT),
    commits: bytes.readInt32BE(USER_VERSION_AT),
  };
}

/** How many commits lie between two counts: negative if `later` is in fact the earlier. */
export function commitsBetween(earlier: number, later: number): number {
  return (later - earlier) | 0;
}

export function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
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
    header: () => headerOf(bytesAt(file.descriptor, 0, HEADER_BYTES)),
    release() {
      if (--file.holders > 0) return;
      held.delete(identity);
      closeSync(file.descriptor);
    },
  };
}

export function readHeader(path: string): Header {
  const file = holdFile(path);
  try {
    return file.header();
  } finally {
    file.release();
  }
}
