import { CommitQueue } from "./commit/queue.js";
import { sqlitePath } from "./core/database-url.js";
import type { Database, Db, Listener } from "./core/database.js";
import { cannotOpen } from "./core/failures.js";
import { batchedLookup } from "./queries/batched-lookup.js";
import { selectTokenOwners, type TokenOwner } from "./queries/tokens.js";

/** On PostgreSQL each takes one of the reader's connections. Others wait for their turn. */
const MAX_SNAPSHOTS = 4;

export interface Store extends Pick<Database, "home" | "claim" | "readSnapshot" | "scrub"> {
  /** Sees only what is committed. */
  readonly reader: Db;
  readonly queue: CommitQueue;
  tokenOwner(hash: string): Promise<TokenOwner | undefined>;
  listen(listener: Listener): void;
  close(): Promise<void>;
}

/**
 * Opens a database, creating and migrating it as needed. `tell` hears what its operator should know.
 * Each driver is loaded only when it is used.
 */
export async function openDatabase(url: string, tell: (news: string) => void = console.error): Promise<Database> {
  const path = sqlitePath(url);
  try {
    if (path !== undefined) return await (await import("./sqlite/database.js")).openSqlite(path, tell);
    return await (await import("./postgresql/database.js")).openPostgresql(url);
  } catch (error) {
    throw cannotOpen(error);
  }
}

export function createStore(database: Database): Store {
  const { reader } = database;
  const queue = new CommitQueue(database);
  const snapshots = new Set<Promise<void>>();
  return {
    reader,
    home: database.home,
    claim: () => database.claim(),
    scrub: () => database.scrub(),
    async readSnapshot(work) {
      while (snapshots.size >= MAX_SNAPSHOTS) await Promise.race(snapshots).catch(() => undefined);
      const reading = database.readSnapshot(work).finally(() => snapshots.delete(reading));
      snapshots.add(reading);
      return reading;
    },
    queue,
    tokenOwner: batchedLookup((hashes) => selectTokenOwners(reader, hashes)),
    listen: (listener) => database.listen(listener),
    async close() {
      await queue.close();
      await Promise.allSettled(snapshots);
      await database.close();
    },
  };
}
