import type { Direct } from "../core/database.js";
import { type SqliteAdapter, toSqlite } from "./adapter.js";
import { prepared, type SqliteValue } from "./file.js";

function bound(values: readonly unknown[]): SqliteValue[] {
  return values.map((value) => toSqlite(value, undefined));
}

export function directOn(adapter: () => SqliteAdapter): Direct {
  const direct: Direct = {
    together: (write) => write(direct),
    query: async <Row>({ sql, values }: Parameters<Direct["query"]>[0]) =>
      adapter().withFile((file) => prepared<Row>(file, sql).all(...bound(values))),
    execute: async ({ sql, values }) => adapter().withFile((file) => prepared(file, sql).run(...bound(values))),
    executeEach(sql, rows) {
      adapter().withFile((file) => {
        const statement = prepared(file, sql);
        // `run` would build a result for each row, which takes as long as the call.
        for (const values of rows) statement.all(...bound(values));
      });
    },
  };
  return direct;
}
