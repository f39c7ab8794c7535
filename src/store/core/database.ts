import type { Prisma } from "../generated/sqlite/client.js";
import type { Listener, Notice } from "./notices.js";

export type ColumnType = "TEXT" | "BIGINT" | "BOOLEAN" | "BYTES";

/** The SQL that differs between SQLite and PostgreSQL. */
export interface Dialect {
  /** A table with one row for each element of a JSON list, in a column named `value`. */
  elements(json: string): Prisma.Sql;
  /** Follows a column, to ask whether it is among some ids. */
  isOneOf(ids: string[]): Prisma.Sql;
  /** SQL that gives a JSON value its column's type. Bytes travel as hex. */
  typed(value: string, type: ColumnType): string;
  /** Ends a SELECT whose rows a transaction goes on to change. */
  readonly lockRows: Prisma.Sql;
  /** Whether a writer must lock rows at all. SQLite's one write lock covers them all. */
  readonly locksRows: boolean;
}

type Model = Uncapitalize<Prisma.ModelName>;
type ModelMethod =
  | "findUnique"
  | "findFirst"
  | "findMany"
  | "count"
  | "createMany"
  | "updateMany"
  | "deleteMany"
  | "upsert";

/** The part of Prisma's client that has the same types for both databases. */
type Client = Pick<Prisma.TransactionClient, "$queryRaw" | "$executeRaw"> & {
  [Name in Model]: Pick<Prisma.TransactionClient[Name], ModelMethod>;
};

/** For the statements that every action runs. A database answers them in less time than Prisma takes to pass them on. */
export interface Direct {
  /** Integers and booleans come as the driver has them. */
  query<Row>(statement: Prisma.Sql): Promise<Row[]>;
  execute(statement: Prisma.Sql): Promise<unknown>;
  /** Runs the statements that `write` executes, which must not depend on each other, perhaps as one. */
  together(write: (direct: Direct) => Promise<void>): Promise<void>;
  /** Runs a statement once for each list of values. Only a database that is in this process offers it. */
  executeEach?(statement: string, rows: unknown[][]): void;
}

/** Something to query: the reader, or an open transaction. Only `store/` looks inside. */
export interface Db {
  readonly prisma: Client;
  readonly dialect: Dialect;
  readonly direct: Direct;
}

/** Where a database lives. It keeps a record of that, which a copy carries along. */
export interface Home {
  /** Whether it has been put here from a copy, since `record` was last called. */
  isCopy(): Promise<boolean>;
  record(): Promise<void>;
}

export interface Database {
  readonly reader: Db;
  /** How many reads of one household gain from running together. */
  readonly readsAtOnce: number;
  readonly home: Home;
  /** Makes this process a server of the database. Throws if it has one and cannot have two. */
  claim(): void;
  /** Runs reads that all see the database as it was at one moment. */
  readSnapshot(work: (db: Db) => Promise<void>): Promise<void>;
  /** Soon removes erased data from any file of ours that still holds it. */
  scrub(): void;
  /** Runs one durable transaction. Calls never overlap. */
  transact(work: (db: Db) => Promise<void>): Promise<void>;
  /** Makes the writer usable again after an outage. */
  reset(): Promise<void>;
  /** Tells every server's listener, if the transaction commits. */
  announce(db: Db, notices: Notice[]): Promise<void>;
  /** For a server. */
  listen(listener: Listener): void;
  close(): Promise<void>;
}
