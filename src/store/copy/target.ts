// The database that a copy goes to. All that is written to it is one transaction.
import { existsSync } from "node:fs";
import { snapshotOf } from "../audit/snapshot.js";
import { sqlitePath } from "../core/database-url.js";
import type { Database, Db } from "../core/database.js";
import { describeFailure } from "../core/failures.js";
import { Prisma } from "../generated/sqlite/client.js";
import { Catalogue, COPIED_TABLES } from "./catalogue.js";

const TABLE_LIST = COPIED_TABLES.map((name) => `"${name}"`).join(", ");

function notEmpty(table: string): Error {
  return new Error(`the target is not empty: its table ${table} has rows. Give a new file or a new database`);
}

export function unusable(cause: unknown): never {
  throw new Error(`the target cannot be opened: ${describeFailure(cause)}`, { cause });
}

async function run({ prisma }: Db, ...statements: string[]): Promise<void> {
  for (const statement of statements) await prisma.$executeRaw(Prisma.raw(statement));
}

/** Only reads, so that a database which is refused is not migrated either. */
export async function requireEmptyTarget(url: string, source: Catalogue): Promise<void> {
  const path = sqlitePath(url);
  if (path !== undefined && !existsSync(path)) return;
  const snapshot = await snapshotOf(url).catch(unusable);
  try {
    const target = new Catalogue(url, snapshot);
    if ((await target.identity()) === (await source.identity()))
      throw new Error("the target is the same database that DATABASE_URL names");
    const filled = await target.filledTable();
    if (filled !== undefined) throw notEmpty(filled);
  } finally {
    await snapshot.close();
  }
}

/** A server or another copy may have got there since the first look. */
async function lockWhileEmpty(db: Db): Promise<void> {
  if (db.dialect.locksRows) {
    await run(
      db,
      // A server's limits are too short: the source may be slow, and a vacuum takes a second to give way.
      "SET LOCAL idle_in_transaction_session_timeout = 0",
      "SET LOCAL lock_timeout = '10s'",
      `LOCK TABLE ${TABLE_LIST} IN EXCLUSIVE MODE`,
    );
  }
  for (const name of COPIED_TABLES) {
    const rows = await db.prisma.$queryRaw<unknown[]>(Prisma.raw(`SELECT 1 FROM "${name}" LIMIT 1`));
    if (rows.length > 0) throw notEmpty(name);
  }
}

/** Makes an open transaction look like a whole database, whose own transactions are savepoints. */
function within(database: Database, db: Db): Database {
  return {
    ...database,
    reader: db,
    async transact(work) {
      await run(db, "SAVEPOINT part");
      try {
        await work(db);
        await run(db, "RELEASE part");
      } catch (error) {
        // If this fails too, the whole transaction is lost, and the first error says why.
        await run(db, "ROLLBACK TO part", "RELEASE part").catch(() => undefined);
        throw error;
      }
    },
    reset: () => Promise.resolve(),
    announce: () => Promise.resolve(),
  };
}

/** Commits what `fill` and then `finish` write, or none of it. */
export function fillTarget(
  database: Database,
  fill: (db: Db) => Promise<void>,
  finish: (uncommitted: Database) => Promise<void>,
): Promise<void> {
  return database.transact(async (db) => {
    await lockWhileEmpty(db);
    await fill(db);
    // Or PostgreSQL would plan its first queries for empty tables.
    if (db.dialect.locksRows) await run(db, ...COPIED_TABLES.map((name) => `ANALYZE "${name}"`));
    await finish(within(database, db));
  });
}
