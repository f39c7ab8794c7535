import { CommitQueue } from "./commit/queue.js";
import { sqlitePath } from "./core/database-url.js";
import type { Database, Db, Listener } from "./core/database.js";
import { cannotOpen } from "./core/failures.js";
import { batchedLookup } from "./queries/batched-lookup.js";
import { selectTokenOwners, type TokenOwner } from "./queries/tokens.js";

export interface Store {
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
  return {
    reader,
    queue,
    tokenOwner: batchedLookup((hashes) => selectTokenOwners(reader, hashes)),
    listen: (listener) => database.listen(listener),
    async close() {
      await queue.close();
      await database.close();
    },
  };
}
