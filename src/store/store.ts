import { CommitQueue } from "./commit/queue.js";
import { Arrivals } from "./core/arrivals.js";
import { sqlitePath } from "./core/database-url.js";
import type { Database, Db } from "./core/database.js";
import { cannotOpen } from "./core/failures.js";
import type { Stopwatch } from "./core/fair-line.js";
import type { Listener } from "./core/notices.js";
import { ReadTurns } from "./core/read-turns.js";
import { Snapshots } from "./core/snapshots.js";
import { batchedLookup } from "./queries/batched-lookup.js";
import { selectTokenOwners, type TokenOwner } from "./queries/tokens.js";

export interface Store extends Pick<Database, "home" | "claim" | "scrub"> {
  /** Sees only what is committed. */
  readonly reader: Db;
  readonly arrivals: Arrivals;
  readonly queue: CommitQueue;
  readonly turns: ReadTurns;
  readonly snapshots: Snapshots;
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

export function createStore(database: Database, stopwatch: Stopwatch = () => performance.now()): Store {
  const { reader } = database;
  const arrivals = new Arrivals(stopwatch);
  const queue = new CommitQueue(database, arrivals, stopwatch);
  const snapshots = new Snapshots(database);
  return {
    reader,
    home: database.home,
    claim: () => database.claim(),
    scrub: () => database.scrub(),
    snapshots,
    arrivals,
    turns: new ReadTurns(database.readsAtOnce, () => queue.isBusy, arrivals, stopwatch),
    queue,
    tokenOwner: batchedLookup((hashes) => selectTokenOwners(reader, hashes)),
    listen: (listener) => database.listen(listener),
    async close() {
      await queue.close();
      await snapshots.finish();
      await database.close();
    },
  };
}
