// Builds the statements that every action runs. Over a network, each takes all the rows of a batch as one JSON parameter.
import type { ColumnType, Db } from "../core/database.js";
import { Prisma } from "../generated/sqlite/client.js";

const { sql, raw, empty } = Prisma;

type Columns<Row> = { [Name in keyof Row]: ColumnType };

function inJson(value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value;
}

interface RowShape<Row> {
  keys: Extract<keyof Row, string>[];
  valuesOf(row: Row): unknown[];
  /** A subquery named `sent`, with these rows. */
  sent(db: Db, rows: Row[]): Prisma.Sql;
}

export function rowShape<Row>(columns: Columns<Row>): RowShape<Row> {
  const keys: Extract<keyof Row, string>[] = [];
  for (const key in columns) keys.push(key);
  return {
    keys,
    valuesOf: (row) => keys.map((key) => row[key]),
    sent({ dialect }, rows) {
      const select = keys.map((key, index) => `${dialect.typed(`value ->> ${index}`, columns[key])} AS "${key}"`);
      const json = JSON.stringify(rows.map((row) => keys.map((key) => inJson(row[key]))));
      return sql`(SELECT ${raw(select.join(", "))} FROM ${dialect.elements(json)}) AS sent`;
    },
  };
}

type BulkWrite<Row> = (db: Db, rows: Row[]) => Promise<void>;

/** `forOne` numbers its parameters in the order of the columns. */
function bulkWrite<Row>(
  shape: RowShape<Row>,
  forOne: string,
  forAll: (sent: Prisma.Sql) => Prisma.Sql,
): BulkWrite<Row> {
  return async (db, rows) => {
    if (rows.length === 0) return;
    if (db.direct.executeEach)
      db.direct.executeEach(
        forOne,
        rows.map((row) => shape.valuesOf(row)),
      );
    else await db.direct.execute(forAll(shape.sent(db, rows)));
  };
}

/** `onConflict` is what follows those words in SQL. */
export function bulkInsert<Row>(table: Prisma.ModelName, columns: Columns<Row>, onConflict?: string): BulkWrite<Row> {
  const shape = rowShape(columns);
  const insert = `INSERT INTO "${table}" (${shape.keys.map((key) => `"${key}"`).join(", ")})`;
  const values = shape.keys.map(() => "?").join(", ");
  const ending = onConflict === undefined ? "" : `ON CONFLICT ${onConflict}`;
  return bulkWrite(
    shape,
    `${insert} VALUES (${values}) ${ending}`,
    (sent) => sql`${raw(insert)} SELECT * FROM ${sent} ${raw(ending)}`,
  );
}

/** The first column must be `id`. */
export function bulkUpdate<Row extends { id: string }>(table: Prisma.ModelName, columns: Columns<Row>): BulkWrite<Row> {
  const shape = rowShape(columns);
  const update = (valueOf: (key: string, index: number) => string): string =>
    `UPDATE "${table}" AS stored SET ${shape.keys
      .map((key, index) => `"${key}" = ${valueOf(key, index)}`)
      .slice(1)
      .join(", ")}`;
  const fromSent = raw(update((key) => `sent."${key}"`));
  return bulkWrite(
    shape,
    `${update((_, index) => `?${index + 1}`)} WHERE "id" = ?1`,
    (sent) => sql`${fromSent} FROM ${sent} WHERE stored."id" = sent."id"`,
  );
}

export async function selectByIds<Row>(db: Db, select: string, ids: string[], lock = false): Promise<Row[]> {
  if (ids.length === 0) return [];
  return db.direct.query<Row>(sql`${raw(select)} ${db.dialect.isOneOf(ids)} ${lock ? db.dialect.lockRows : empty}`);
}
