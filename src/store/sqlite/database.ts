import { closeSync, existsSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { type Database, type Db, type Dialect } from "../core/database.js";
import type { Listener, Notice } from "../core/notices.js";
import { Prisma, PrismaClient } from "../generated/sqlite/client.js";
import { SqliteAdapter } from "./adapter.js";
import { countCommit, numberFrom, openSqliteFile, withSqliteFile } from "./file.js";
import { directOn } from "./direct.js";
import { removeForeignLog } from "./foreign-log.js";
import { readHeader } from "./header.js";
import { changePlace, isCopy, recordHome } from "./home.js";
import { backUpAndMigrate } from "./migrations.js";
import { Tenancy } from "./tenancy.js";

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
  "wal_autocheckpoint = 30000",
  "journal_size_limit = 134217728",
  // A negative size is in kilobytes.
  "cache_size = -16000",
  // A statement that writes many rows keeps the pages as they were, in case it fails. That needs no file.
  "temp_store = MEMORY",
];

/** How long a start or a command waits for another program's lock. */
const WAIT_MS = 2000;

interface Connection {
  adapter: SqliteAdapter;
  db: Db;
}

function connectionTo(path: string, readOnly: boolean, beforeOpening: () => void): Connection {
  const adapter = new SqliteAdapter(() => {
    beforeOpening();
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
  return {
    adapter,
    db: { prisma: new PrismaClient({ errorFormat: "minimal", adapter }), dialect, direct: directOn(() => adapter) },
  };
}

async function prepare(path: string, tell: (news: string) => void): Promise<void> {
  // The file holds seeds that are still secret, so only its owner may read it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  removeForeignLog(path);
  // Migrating makes a backup look like any other database.
  if (readHeader(path).needsNoLog) changePlace(path);
  await backUpAndMigrate(path, tell);
}

export async function openSqlite(given: string, tell: (news: string) => void): Promise<Database> {
  const path = resolve(given);
  await prepare(path, tell);
  const wasCopy = withSqliteFile(path, WAIT_MS, (file) => isCopy(file, path));
  let tenancy: Tenancy | undefined;
  let listener: Listener | undefined;
  let announced: Notice[] = [];
  const requireFile = (): void => tenancy?.requireFile();
  // Two connections, because reads on the writer's would see rows that are not yet committed.
  const reader = connectionTo(path, true, requireFile);
  const writer = connectionTo(path, false, requireFile);
  const spareReaders: Connection[] = [];
  const changes = (): number => writer.adapter.withFile((file) => numberFrom(file, "SELECT total_changes()"));

  return {
    // Each commit empties the reader's cache. Between transactions the writer sees the same, and has it at hand.
    reader: { ...reader.db, direct: directOn(() => (writer.adapter.isIdle ? writer : reader).adapter) },
    readsAtOnce: 1,
    home: {
      isCopy: async () => wasCopy,
      record: async () =>
        tenancy ? tenancy.settleIn(WAIT_MS) : withSqliteFile(path, WAIT_MS, (file) => recordHome(file, path)),
    },
    claim() {
      tenancy = new Tenancy(path, reader.adapter, writer.adapter);
    },
    async transact(work) {
      requireFile();
      announced = [];
      // The writer is one connection, so this is a transaction. Prisma's own would build a new client each time.
      // IMMEDIATE takes the write lock before anything is read.
      await writer.adapter.executeScript("BEGIN IMMEDIATE");
      let afterCommit: (() => void) | undefined;
      try {
        tenancy?.noticeOtherWriters();
        const before = changes();
        await work(writer.db);
        // A batch of refusals writes nothing, and so needs no sync.
        if (changes() !== before) {
          const commits = writer.adapter.withFile(countCommit);
          afterCommit = writer.adapter.withFile((file) => tenancy?.noteCommit(file, commits));
        }
        await writer.adapter.executeScript("COMMIT");
      } catch (error) {
        // If the rollback fails too, closing the connection does it.
        await writer.adapter.executeScript("ROLLBACK").catch(() => writer.adapter.dispose());
        throw error;
      }
      afterCommit?.();
      requireFile();
      listener?.committed(announced, true);
    },
    async readSnapshot(work) {
      const spare = spareReaders.pop() ?? connectionTo(path, true, requireFile);
      try {
        await spare.adapter.executeScript("BEGIN");
        await work(spare.db);
      } finally {
        await spare.adapter.dispose();
        spareReaders.push(spare);
      }
    },
    scrub: () => tenancy?.scrub(),
    reset: () => writer.adapter.dispose(),
    async announce(_, notices) {
      announced = notices;
    },
    listen(heard) {
      listener = heard;
      tenancy?.listen(heard);
    },
    // The reader goes first, because it cannot fold the log into the file.
    async close() {
      tenancy?.prepareToLeave();
      await reader.adapter.dispose();
      await writer.adapter.dispose();
      tenancy?.leave();
    },
  };
}
