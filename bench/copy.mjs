import { Client } from "pg";
import { openSqliteFile } from "../dist/store/sqlite/file.js";
import { openDatabase } from "../dist/store/store.js";

/** Parents before the rows that point at them. */
const TABLES = ["Player", "Token", "Stat", "Account", "Entry", "Game", "Member", "Action"];

/** Gives PostgreSQL the rows of a filled SQLite file, which is much quicker than playing them all again. */
export async function copyToPostgres(path, url) {
  await (await openDatabase(url)).close();
  const file = openSqliteFile(path, { readOnly: true });
  const client = new Client(url);
  await client.connect();
  // The rows have had their foreign keys checked once.
  await client.query("SET session_replication_role = replica");
  for (const table of TABLES) {
    const select = file.prepare(`SELECT rowid, * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT 5000`);
    for (let rows = select.all(0); rows.length > 0; rows = select.all(rows.at(-1).rowid)) {
      await client.query(`INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`, [
        JSON.stringify(rows, (_, value) => (typeof value === "bigint" ? String(value) : value)),
      ]);
    }
  }
  await client.query("ANALYZE");
  await client.end();
  file.close();
}
