// The statements that every action runs. Each takes all the rows of a batch as one JSON parameter.
import type { ColumnType, Db } from "./database.js";
import { type Account, Prisma, type StoredAnswer } from "./generated/sqlite/client.js";
import {
  type AccountRow,
  accountRow,
  type ActionRow,
  type EntryRow,
  type GameRow,
  type GameStateRow,
  type MemberRow,
  type NameRow,
  type StatChange,
  type StoredAnswerRow,
} from "./rows.js";

const { sql, raw, empty } = Prisma;

type Columns<Row> = { [Name in keyof Row]: ColumnType };

function inJson(value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value;
}

/** A way to send rows of one shape: `of` makes a subquery with these columns, and `names` lists them. */
function rowsShaped<Row>(columns: Columns<Row>): { names: Prisma.Sql; of: (db: Db, rows: Row[]) => Prisma.Sql } {
  const keys: Extract<keyof Row, string>[] = [];
  for (const key in columns) keys.push(key);
  return {
    names: raw(keys.map((key) => `"${key}"`).join(", ")),
    of({ dialect }, rows) {
      const select = keys.map((key, index) => `${dialect.typed(`value ->> ${index}`, columns[key])} AS "${key}"`);
      const json = JSON.stringify(rows.map((row) => keys.map((key) => inJson(row[key]))));
      return sql`(SELECT ${raw(select.join(", "))} FROM ${dialect.elements(json)}) AS sent`;
    },
  };
}

function inserting<Row>(table: Prisma.ModelName, columns: Columns<Row>): (db: Db, rows: Row[]) => Promise<void> {
  const shape = rowsShaped(columns);
  return async (db, rows) => {
    if (rows.length > 0)
      await db.prisma
        .$executeRaw`INSERT INTO ${raw(`"${table}"`)} (${shape.names}) SELECT * FROM ${shape.of(db, rows)}`;
  };
}

function updating<Row extends { id: string }>(
  table: Prisma.ModelName,
  columns: Columns<Row>,
): (db: Db, rows: Row[]) => Promise<void> {
  const shape = rowsShaped(columns);
  const changed = Object.keys(columns).filter((key) => key !== "id");
  const update = raw(`UPDATE "${table}" AS stored SET ${changed.map((key) => `"${key}" = sent."${key}"`).join(", ")}`);
  return async (db, rows) => {
    if (rows.length > 0)
      await db.prisma.$executeRaw`${update} FROM ${shape.of(db, rows)} WHERE stored."id" = sent."id"`;
  };
}

export const updateGames = updating<Pick<GameRow, "id" | "deadlineMs" | "state">>("Game", {
  id: "TEXT",
  deadlineMs: "BIGINT",
  state: "TEXT",
});

export const updateAccounts = updating<Omit<AccountRow, "playerId" | "createdMs">>("Account", {
  id: "TEXT",
  balance: "BIGINT",
  inPlay: "BIGINT",
  version: "BIGINT",
});

export const insertActions = inserting<ActionRow>("Action", {
  gameId: "TEXT",
  lastSeq: "BIGINT",
  atMs: "BIGINT",
  events: "TEXT",
});

export const insertEntries = inserting<EntryRow>("Entry", {
  accountId: "TEXT",
  seq: "BIGINT",
  atMs: "BIGINT",
  kind: "TEXT",
  gameId: "TEXT",
  note: "TEXT",
  balanceChange: "BIGINT",
  inPlayChange: "BIGINT",
  balance: "BIGINT",
  inPlay: "BIGINT",
});

export const insertStoredAnswers = inserting<StoredAnswerRow>("StoredAnswer", {
  id: "TEXT",
  fingerprint: "TEXT",
  expiresMs: "BIGINT",
  answer: "BYTES",
});

export const insertMembers = inserting<MemberRow>("Member", {
  playerId: "TEXT",
  gameId: "TEXT",
  type: "TEXT",
  status: "TEXT",
  visibility: "TEXT",
  externalId: "TEXT",
  hosts: "BOOLEAN",
  sits: "BOOLEAN",
});

const STAT_CHANGES = rowsShaped<StatChange>({ playerId: "TEXT", name: "TEXT", amount: "BIGINT", isScore: "BOOLEAN" });

/** Adds in the database, so stats need no read. The fixed order keeps two servers from deadlocking. */
export async function addToStats(db: Db, changes: StatChange[]): Promise<void> {
  if (changes.length === 0) return;
  await db.prisma.$executeRaw`
    INSERT INTO "Stat" ("playerId", "name", "value", "board", "group")
    SELECT sent."playerId", sent."name", sent."amount",
      CASE WHEN sent."isScore" AND NOT player."deleted" THEN COALESCE(player."managerId", '') END,
      CASE WHEN sent."isScore" THEN player."group" END
    FROM ${STAT_CHANGES.of(db, changes)} JOIN "Player" AS player ON player."id" = sent."playerId"
    WHERE TRUE ORDER BY 1, 2
    ON CONFLICT ("playerId", "name") DO UPDATE SET "value" = "Stat"."value" + excluded."value"`;
}

async function selectByIds<Row>(db: Db, select: string, ids: string[], lock = false): Promise<Row[]> {
  if (ids.length === 0) return [];
  return db.prisma.$queryRaw<Row[]>`${raw(select)} ${db.dialect.isOneOf(ids)} ${lock ? db.dialect.lockRows : empty}`;
}

export function selectGames(db: Db, ids: string[], lock = false): Promise<GameStateRow[]> {
  return selectByIds(db, 'SELECT "id", "type", "playerIds", "accountIds", "state" FROM "Game" WHERE "id"', ids, lock);
}

export async function selectAccounts(db: Db, ids: string[], lock = false): Promise<AccountRow[]> {
  return (await selectByIds<Account>(db, 'SELECT * FROM "Account" WHERE "id"', ids, lock)).map(accountRow);
}

export async function selectNames(db: Db, ids: string[]): Promise<NameRow[]> {
  return selectByIds(db, 'SELECT "id", "name", "nameRevision" FROM "Player" WHERE "id"', ids);
}

export async function selectStoredAnswers(db: Db, ids: string[]): Promise<StoredAnswerRow[]> {
  const rows = await selectByIds<StoredAnswer>(db, 'SELECT * FROM "StoredAnswer" WHERE "id"', ids);
  return rows.map((row) => ({ ...row, expiresMs: Number(row.expiresMs) }));
}

export interface TokenOwner {
  /** The token's hash. */
  id: string;
  playerId: string;
  managerId: string | null;
  gameId: string | null;
}

export function selectTokenOwners(db: Db, hashes: string[]): Promise<TokenOwner[]> {
  const select =
    'SELECT "hash" AS "id", "playerId", "managerId", "gameId" FROM "Token" JOIN "Player" ON "Player"."id" = "playerId" WHERE "hash"';
  return selectByIds(db, select, hashes);
}

export async function lockPlayers(db: Db, ids: string[]): Promise<void> {
  if (db.dialect.locksRows) await selectByIds(db, 'SELECT "id" FROM "Player" WHERE "id"', ids, true);
}
