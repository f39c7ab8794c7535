import { Client } from "pg";
import { atEnd, freshDatabaseUrl } from "../support/servers/database.js";
import { startProcess } from "../support/servers/process.js";

/** Server processes that start at the same moment on one database, by default an empty one. */
export async function startServers(count, databaseUrl?) {
  const DATABASE_URL = databaseUrl ?? (await freshDatabaseUrl());
  return Promise.all(Array.from({ length: count }, () => startProcess({ DATABASE_URL })));
}

/** Another program's connection. Returns a function that runs SQL and gives the rows. */
export async function connectTo(databaseUrl) {
  const client = new Client(databaseUrl);
  // Some tests crash the database under it.
  client.on("error", () => {});
  await client.connect();
  atEnd(() => client.end());
  return async (text, values?) => (await client.query(text, values)).rows;
}

/** How many connections to this database wait for a lock. */
export async function countWaiting(sql) {
  await sql("SELECT pg_stat_clear_snapshot()");
  return (await sql("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"))
    .length;
}

/** How many answers had each problem's code, or each status of success. */
export function tally(answers) {
  const counts = {};
  for (const { status, body } of answers) counts[body.code ?? status] = (counts[body.code ?? status] ?? 0) + 1;
  return counts;
}
