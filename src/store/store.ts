import { selectTokenOwners, type TokenOwner } from "./bulk.js";
import { CommitQueue } from "./commit-queue.js";
import type { Database, Db, Listener } from "./database.js";
import { describeFailure } from "./failures.js";
import { grouped } from "./grouped.js";

export interface Store {
  /** Sees only what is committed. */
  readonly reader: Db;
  readonly queue: CommitQueue;
  tokenOwner(hash: string): Promise<TokenOwner | undefined>;
  listen(listener: Listener): void;
  close(): Promise<void>;
}

/** The file that a DATABASE_URL names, or undefined for PostgreSQL. */
export function sqlitePath(url: string): string | undefined {
  return url.startsWith("file:") ? url.replace(/^file:(?:\/\/(?=\/))?/u, "") : undefined;
}

/** Opens a database, creating and migrating it as needed. Each driver is loaded only when it is used. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePath(url);
  try {
    if (path !== undefined) return await (await import("./sqlite.js")).openSqlite(path);
    return await (await import("./postgresql.js")).openPostgresql(url);
  } catch (error) {
    throw new Error(`Cannot open the database that DATABASE_URL names: ${describeFailure(error)}.`, { cause: error });
  }
}

export function storeOn(database: Database): Store {
  const { reader } = database;
  const queue = new CommitQueue(database);
  return {
    reader,
    queue,
    tokenOwner: grouped((hashes) => selectTokenOwners(reader, hashes)),
    listen: (listener) => database.listen(listener),
    async close() {
      await queue.close();
      await database.close();
    },
  };
}
