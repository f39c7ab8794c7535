import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import Sqlite from "better-sqlite3";

/** More than the program has. Only a statement whose text grows with its input could pass it. */
const MAX_KEPT_STATEMENTS = 200;

/** What Prisma's adapter calls on a statement. Its `bind` would tie the driver's to one set of values for good. */
class Use {
  readonly reader: boolean;
  private values: unknown[] = [];

  constructor(private readonly statement: Sqlite.Statement) {
    this.reader = statement.reader;
  }

  bind(values: unknown[]): this {
    this.values = values;
    return this;
  }

  run(): Sqlite.RunResult {
    return this.statement.run(this.values);
  }

  columns(): Sqlite.ColumnDefinition[] {
    return this.statement.columns();
  }

  raw(): this {
    this.statement.raw();
    return this;
  }

  all(): unknown[] {
    return this.statement.all(this.values);
  }
}

/** Prisma's adapter, with each statement compiled once. By itself it compiles every statement for every use. */
export class KeepingAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const adapter = await super.connect();
    if (!("client" in adapter && adapter.client instanceof Sqlite)) throw new Error("Prisma's adapter has changed");
    const compile = adapter.client.prepare.bind(adapter.client);
    const kept = new Map<string, Sqlite.Statement>();
    Object.assign(adapter.client, {
      prepare(sql: string): Use {
        if (kept.size > MAX_KEPT_STATEMENTS) kept.clear();
        const statement = kept.get(sql) ?? compile(sql);
        kept.set(sql, statement);
        return new Use(statement);
      },
    });
    return adapter;
  }
}
