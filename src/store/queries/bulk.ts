// Builds the statements that every action runs. Each takes all the rows of a batch as one JSON parameter.
import type { ColumnType, Db } from "../core/database.js";
import { Prisma } from "../generated/sqlite/client.js";

const { sql, raw, empty } = Prisma;

type Columns<Row> = { [Name in keyof Row]: ColumnType };

function inJson(value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value;
}

/** A way to send rows of one shape: `of` makes a subquery with these columns, and `names` lists them. */
export function jsonRows<Row>(columns: Columns<Row>): { names: Prisma.Sql; of: (db: Db, rows: Row[]) => Prisma.Sql } {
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

export function bulkInsert<Row>(
  table: Prisma.ModelName,
  columns: Columns<Row>,
): (db: Db, rows: Row[]) => Promise<void> {
  const shape = jsonRows(columns);
  return async (db, rows) => {
    if (rows.length > 0)
      await db.prisma
        .$executeRaw`INSERT INTO ${raw(`"${table}"`)} (${shape.names}) SELECT * FROM ${shape.of(db, rows)}`;
  };
}

export function bulkUpdate<Row extends { id: string }>(
  table: Prisma.ModelName,
  columns: Columns<Row>,
): (db: Db, rows: Row[]) => Promise<void> {
  const shape = jsonRows(columns);
  const changed = Object.keys(columns).filter((key) => key !== "id");
  const update = raw(`UPDATE "${table}" AS stored SET ${changed.map((key) => `"${key}" = sent."${key}"`).join(", ")}`);
  return async (db, rows) => {
    if (rows.length > 0)
      await db.prisma.$executeRaw`${update} FROM ${shape.of(db, rows)} WHERE stored."id" = sent."id"`;
  };
}

export async function selectByIds<Row>(db: Db, select: string, ids: string[], lock = false): Promise<Row[]> {
  if (ids.length === 0) return [];
  return db.prisma.$queryRaw<Row[]>`${raw(select)} ${db.dialect.isOneOf(ids)} ${lock ? db.dialect.lockRows : empty}`;
}
