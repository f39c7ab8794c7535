import { closeSync, existsSync, openSync } from "node:fs";
import { type Database, type Dialect } from "../core/database.js";
import { Prisma, PrismaClient } from "../generated/sqlite/client.js";
import { SqliteAdapter } from "./adapter.js";
import { openSqliteFile } from "./file.js";
import { backUpAndMigrate } from "./migrations.js";

const dialect: Dialect = {
  elements: (json) => Prisma.sql`jsonb_each(${json})`,
  isOneOf: (ids) => Prisma.sql`IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`,
  typed: (value, type) => (type === "BYTES" ? `unhex(${value})` : value),
  lockRows: Prisma.empty,
  locksRows: false,
};

const PRAGMAS = [
  // In WAL mode the driver's default can lose the last commits in a power cut.
  "synchronous = FULL",
  // An erased name must not linger in free pages.
  "secure_delete = ON",
  // Busy games rewrite the same pages, so a longer log means fewer of them to copy.
  "wal_autocheckpoint = 8000",
  "journal_size_limit = 67108864",
  // A negative size is in kilobytes.
  "cache_size = -16000",
];

function adapterOn(path: string, readOnly: boolean): SqliteAdapter {
  return new SqliteAdapter(() => {
    // The driver's own wait for a lock would block the event loop, so the commit queue does the waiting.
    const file = openSqliteFile(path, { readOnly, waitMs: 0 });
    try {
      for (const pragma of PRAGMAS) file.exec(`PRAGMA ${pragma}`);
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  });
}

export async function openSqlite(path: string, tell: (news: string) => void): Promise<Database> {
  // The file holds seeds that are still secret, so only its owner may read it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  await backUpAndMigrate(path, tell);
  // Two connections, because reads on the writer's would see rows that are not yet committed.
  const reading = adapterOn(path, true);
  const writing = adapterOn(path, false);
  const reader = new PrismaClient({ errorFormat: "minimal", adapter: reading });
  const writer = new PrismaClient({ errorFormat: "minimal", adapter: writing });

  return {
    reader: { prisma: reader, dialect },
    async transact(work) {
      // The writer is one connection, so this is a transaction. Prisma's own would build a new client each time.
      // IMMEDIATE takes the write lock before anything is read.
      await writing.executeScript("BEGIN IMMEDIATE");
      try {
        await work({ prisma: writer, dialect });
        await writing.executeScript("COMMIT");
      } catch (error) {
        // If the rollback fails too, closing the connection does it.
        await writing.executeScript("ROLLBACK").catch(() => writing.dispose());
        throw error;
      }
    },
    reset: () => writing.dispose(),
    announce: () => Promise.resolve(),
    listen() {},
    // The writer goes last, so that it can fold the log into the file.
    async close() {
      await reading.dispose();
      await writing.dispose();
    },
  };
}
