// Reads a whole database as it was at one moment. Prisma cannot stream rows, so this uses the drivers themselves.
import { sqlitePath } from "../core/database-url.js";
import { cannotOpen } from "../core/failures.js";
import { TABLE_NAMES } from "../core/tables.js";
import { namingDamage } from "../sqlite/damage.js";
import { openSqliteSnapshot, type SqliteFile, streamRows } from "../sqlite/file.js";

const ROWS_PER_FETCH = 500;

export type Rows<Row> = IterableIterator<Row> | AsyncIterableIterator<Row>;

/** It takes no lock that a writer waits for. */
export interface Snapshot {
  /** A query's rows, of which only a few are in memory at a time. Integers are BigInt. */
  rows<Row extends object>(sql: string): Rows<Row>;
  close(): unknown;
}

export interface DicehallSnapshot extends Snapshot {
  /** False for a database that 0.2.0 has not yet migrated. */
  hasSeasons: boolean;
}

function sqliteSnapshot(path: string): Snapshot {
  let file: SqliteFile;
  try {
    file = openSqliteSnapshot(path);
  } catch (error) {
    throw namingDamage(path, error);
  }
  return {
    *rows<Row>(sql: string) {
      try {
        yield* streamRows<Row>(file, sql);
      } catch (error) {
        throw namingDamage(path, error);
      }
    },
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

async function asDicehall(snapshot: Snapshot, isSqlite: boolean): Promise<DicehallSnapshot> {
  const tables = new Set<string>();
  for await (const { name } of snapshot.rows<{ name: string }>(TABLE_NAMES[isSqlite ? "sqlite" : "postgresql"]))
    tables.add(name);
  if (!["_prisma_migrations", "Player", "Account", "Entry", "Game", "Action"].every((name) => tables.has(name)))
    throw new Error("it is not a Dicehall database");
  return { ...snapshot, hasSeasons: tables.has("Season") };
}

/** Of any database, whether or not it is Dicehall's. */
export async function snapshotOf(url: string): Promise<Snapshot> {
  const path = sqlitePath(url);
  return path === undefined ? postgresqlSnapshot(url) : sqliteSnapshot(path);
}

/** Unlike `openDatabase`, it creates and changes nothing. `what` names the database in an error. */
export async function openSnapshot(url: string, what?: string): Promise<DicehallSnapshot> {
  let snapshot: Snapshot | undefined;
  try {
    snapshot = await snapshotOf(url);
    return await asDicehall(snapshot, sqlitePath(url) !== undefined);
  } catch (error) {
    await snapshot?.close();
    throw cannotOpen(error, what);
  }
}

export async function requireDatabase(url: string, what?: string): Promise<void> {
  await (await openSnapshot(url, what)).close();
}
