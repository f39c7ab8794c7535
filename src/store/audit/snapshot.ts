// Reads a whole database as it was at one moment. Prisma cannot stream rows, so this uses the drivers themselves.
import { sqlitePath } from "../core/database-url.js";
import { cannotOpen } from "../core/failures.js";
import { TABLE_NAMES } from "../core/tables.js";
import { openSqliteSnapshot, streamRows } from "../sqlite/file.js";

const ROWS_PER_FETCH = 500;

export type Rows<Row> = IterableIterator<Row> | AsyncIterableIterator<Row>;

/** It takes no lock that a writer waits for. */
export interface Snapshot {
  /** A query's rows, of which only a few are in memory at a time. Integers are BigInt. */
  rows<Row extends object>(sql: string): Rows<Row>;
  close(): unknown;
}

function sqliteSnapshot(path: string): Snapshot {
  const file = openSqliteSnapshot(path);
  return {
    rows: <Row>(sql: string) => streamRows<Row>(file, sql),
    close: () => file.close(),
  };
}

async function postgresqlSnapshot(url: string): Promise<Snapshot> {
  // Loaded here, so that a command on SQLite does not pay for it.
  const [{ types }, { connectPatiently }] = await Promise.all([import("pg"), import("../postgresql/connection.js")]);
  const client = await connectPatiently(url);
  client.setTypeParser(types.builtins.INT8, BigInt);
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  let cursors = 0;
  return {
    async *rows<Row extends object>(sql: string) {
      const cursor = `rows_${++cursors}`;
      await client.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${sql}`);
      for (;;) {
        const { rows } = await client.query<Row>(`FETCH ${ROWS_PER_FETCH} FROM ${cursor}`);
        yield* rows;
        if (rows.length < ROWS_PER_FETCH) return;
      }
    },
    close: () => client.end(),
  };
}

async function requireDicehall(snapshot: Snapshot, isSqlite: boolean): Promise<void> {
  const tables = TABLE_NAMES[isSqlite ? "sqlite" : "postgresql"];
  const missing = new Set(["_prisma_migrations", "Player", "Account", "Entry", "Game", "Action"]);
  for await (const { name } of snapshot.rows<{ name: string }>(tables)) missing.delete(name);
  if (missing.size > 0) throw new Error("it is not a Dicehall database");
}

/** Of any database, whether or not it is Dicehall's. */
export async function snapshotOf(url: string): Promise<Snapshot> {
  const path = sqlitePath(url);
  return path === undefined ? postgresqlSnapshot(url) : sqliteSnapshot(path);
}

/** Unlike `openDatabase`, it creates and changes nothing. `what` names the database in an error. */
export async function openSnapshot(url: string, what?: string): Promise<Snapshot> {
  let snapshot: Snapshot | undefined;
  try {
    snapshot = await snapshotOf(url);
    await requireDicehall(snapshot, sqlitePath(url) !== undefined);
    return snapshot;
  } catch (error) {
    await snapshot?.close();
    throw cannotOpen(error, what);
  }
}

export async function requireDatabase(url: string, what?: string): Promise<void> {
  await (await openSnapshot(url, what)).close();
}
