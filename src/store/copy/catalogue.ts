// What a database says about itself, so that a new table or column is copied without being listed anywhere.
import type { Snapshot } from "../audit/snapshot.js";
import { sqlitePath } from "../core/database-url.js";
import type { ColumnType } from "../core/database.js";
import { pendingUpgrade } from "../core/migrations.js";
import { TABLE_NAMES } from "../core/tables.js";
import { Prisma } from "../generated/sqlite/client.js";
import { identityOf } from "../sqlite/header.js";

/** These describe a database itself, so each keeps its own. */
const NOT_COPIED = new Set(["_prisma_migrations", "Home"]);

export const COPIED_TABLES = Object.values(Prisma.ModelName).filter((name) => !NOT_COPIED.has(name));

const QUERIES = {
  sqlite: {
    columns: (table: string) => `SELECT name, type FROM pragma_table_info('${table}')`,
    parents: (table: string) => `SELECT "table" AS name FROM pragma_foreign_key_list('${table}')`,
  },
  postgresql: {
    columns: (table: string) => `
      SELECT attname AS name, upper(format_type(atttypid, NULL)) AS type FROM pg_attribute
      WHERE attrelid = '"${table}"'::regclass AND attnum > 0 AND NOT attisdropped`,
    parents: (table: string) => `
      SELECT relname AS name FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
      WHERE conrelid = '"${table}"'::regclass`,
  },
};

const COLUMN_TYPES: Record<string, ColumnType> = {
  TEXT: "TEXT",
  INTEGER: "BIGINT",
  BIGINT: "BIGINT",
  BOOLEAN: "BOOLEAN",
  BLOB: "BYTES",
  BYTEA: "BYTES",
};

export interface Table {
  name: Prisma.ModelName;
  columns: Record<string, ColumnType>;
  rows: number;
}

export class Catalogue {
  private readonly path: string | undefined;
  private readonly provider: keyof typeof QUERIES;

  constructor(
    url: string,
    private readonly snapshot: Snapshot,
  ) {
    this.path = sqlitePath(url);
    this.provider = this.path === undefined ? "postgresql" : "sqlite";
  }

  /** The same for every URL that leads to this database: through a link, another host name or a pooler. */
  async identity(): Promise<string | undefined> {
    if (this.path !== undefined) return identityOf(this.path);
    const sql = "SELECT extract(epoch FROM pg_postmaster_start_time()), current_database(), current_schema()";
    return JSON.stringify(await this.all(sql));
  }

  /** Throws if the database is from a newer release. */
  pendingUpgrade(): Promise<string | undefined> {
    const { provider } = this;
    return pendingUpgrade({ provider, tables: TABLE_NAMES[provider], rows: (sql) => this.all(sql) });
  }

  /** Any table that holds data, whether or not it is Dicehall's. */
  async filledTable(): Promise<string | undefined> {
    for (const { name } of await this.all<{ name: string }>(TABLE_NAMES[this.provider])) {
      if (NOT_COPIED.has(name)) continue;
      if ((await this.all(`SELECT 1 FROM "${name.replaceAll('"', '""')}" LIMIT 1`)).length > 0) return name;
    }
    return undefined;
  }

  /** The tables to copy, each after those that its foreign keys point at. */
  async tables(): Promise<Table[]> {
    const tables: Table[] = [];
    const seen = new Set<string>();
    const add = async (name: Prisma.ModelName): Promise<void> => {
      if (seen.has(name)) return;
      seen.add(name);
      const parents = await this.all<{ name: string }>(QUERIES[this.provider].parents(name));
      for (const other of COPIED_TABLES) if (parents.some((parent) => parent.name === other)) await add(other);
      const [count] = await this.all<{ rows: bigint }>(`SELECT COUNT(*) AS "rows" FROM "${name}"`);
      tables.push({ name, columns: await this.columnsOf(name), rows: Number(count?.rows) });
    };
    for (const name of COPIED_TABLES) await add(name);
    return tables;
  }

  private async columnsOf(table: string): Promise<Table["columns"]> {
    const columns: Table["columns"] = {};
    for (const { name, type } of await this.all<{ name: string; type: string }>(
      QUERIES[this.provider].columns(table),
    )) {
      const known = COLUMN_TYPES[type];
      if (known === undefined) throw new Error(`the column ${table}.${name} has the unknown type ${type}`);
      columns[name] = known;
    }
    return columns;
  }

  private async all<Row extends object>(sql: string): Promise<Row[]> {
    const rows: Row[] = [];
    for await (const row of this.snapshot.rows<Row>(sql)) rows.push(row);
    return rows;
  }
}
