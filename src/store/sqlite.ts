import { closeSync, existsSync, openSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { type Database, type Dialect } from "./database.js";
import { Prisma, PrismaClient } from "./generated/sqlite/client.js";
import { migrate } from "./migrations.js";
import { KeepingAdapter } from "./sqlite-adapter.js";

const dialect: Dialect = {
  elements: (json) => Prisma.sql`jsonb_each(${json})`,
  isOneOf: (ids) => Prisma.sql`IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`,
  typed: (value, type) => (type === "BYTES" ? `unhex(${value})` : value),
  lockRows: Prisma.empty,
  locksRows: false,
};

const WRITER_PRAGMAS = [
  // In WAL mode the driver's default can lose the last commits in a power cut.
  "synchronous = FULL",
  // An erased name must not linger in free pages.
  "secure_delete = ON",
  // Busy games rewrite the same pages, so a longer log means fewer of them to copy.
  "wal_autocheckpoint = 8000",
  "journal_size_limit = 67108864",
];

async function prepare(path: string): Promise<void> {
  // The file holds seeds that are still secret, so only its owner may read it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const file = new Sqlite(path);
  try {
    file.pragma("journal_mode = WAL");
    file.pragma("synchronous = FULL");
    await migrate({
      provider: "sqlite",
      begin: "BEGIN IMMEDIATE",
      run: (sql) => file.exec(sql),
      column: (sql) => file.prepare(sql).pluck().all(),
      hasTable: (name) => file.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(name) !== undefined,
    });
  } finally {
    file.close();
  }
}

export async function openSqlite(path: string): Promise<Database> {
  await prepare(path);
  // The driver's own wait for a lock would block the event loop, so the commit queue does the waiting.
  const connect = (readonly: boolean): PrismaClient =>
    new PrismaClient({
      errorFormat: "minimal",
      adapter: new KeepingAdapter({ url: path, readonly, fileMustExist: true, timeout: 0 }),
    });
  // A client has one connection. Reads on the writer's would see rows that are not yet committed.
  const reader = connect(true);
  const writer = connect(false);
  let hasPragmas = false;

  // A new connection starts with the default pragmas.
  async function reset(): Promise<void> {
    hasPragmas = false;
    await writer.$disconnect();
  }

  return {
    reader: { prisma: reader, dialect },
    async transact(work) {
      if (!hasPragmas) for (const pragma of WRITER_PRAGMAS) await writer.$queryRawUnsafe(`PRAGMA ${pragma}`);
      hasPragmas = true;
      // The writer is one connection, so this is a transaction. Prisma's own would build a new client each time.
      // IMMEDIATE takes the write lock before anything is read.
      await writer.$executeRaw`BEGIN IMMEDIATE`;
      try {
        await work({ prisma: writer, dialect });
        await writer.$executeRaw`COMMIT`;
      } catch (error) {
        // If the rollback fails too, closing the connection does it.
        await writer.$executeRaw`ROLLBACK`.catch(reset);
        throw error;
      }
    },
    reset,
    announce: () => Promise.resolve(),
    listen() {},
    // The writer goes last, so that it can fold the log into the file.
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}
