import { randomUUID } from "node:crypto";
import type { Database, Db, Dialect } from "../core/database.js";
import { Unavailable } from "../core/failures.js";
import { migrate } from "../core/migrations.js";
import { TABLE_NAMES } from "../core/tables.js";
import { Prisma } from "../generated/postgresql/client.js";
import { connectPatiently } from "./connection.js";
import { directOn, sendTo } from "./direct.js";
import { homeOf, TABLES_ID } from "./home.js";
import { CHANNEL, listenForCommits, type Listening, payloadsOf } from "./listening.js";
import { Connections } from "./pools.js";
import { Writer } from "./writer.js";

const dialect: Dialect = {
  elements: (json) => Prisma.sql`jsonb_array_elements(${json}::jsonb)`,
  isOneOf: (ids) => Prisma.sql`= ANY (${ids}::text[])`,
  typed: (value, type) => (type === "BYTES" ? `decode(${value}, 'hex')` : `CAST(${value} AS ${type})`),
  lockRows: Prisma.sql`ORDER BY "id" FOR NO KEY UPDATE`,
  locksRows: true,
};

const SNAPSHOT_OPTIONS = { maxWait: 2000, timeout: 600_000, isolationLevel: "RepeatableRead" } as const;
/** A database that boots together with its server needs a moment, and a mistyped port should still fail soon. */
const NOT_LISTENING_MS = 8000;
const MIGRATION_LOCK = 3_423_425;

/** Migrates the database, and returns the schema that holds its tables, and their id. */
async function prepare(url: string): Promise<{ schema: string; tablesId: string | undefined }> {
  const client = await connectPatiently(url, NOT_LISTENING_MS);
  try {
    const encoding = (await client.query<{ server_encoding: string }>("SHOW server_encoding")).rows[0]?.server_encoding;
    if (encoding !== "UTF8")
      throw new Error(`its encoding is ${encoding}, and names need UTF-8. Create a database with ENCODING 'UTF8'`);
    const schema = String((await client.query<{ name: string }>("SELECT current_schema() AS name")).rows[0]?.name);
    // Prisma's own tools read this parameter, and the driver does not.
    const asked = /[?&]schema=([^&]*)/u.exec(url)?.[1] ?? schema;
    if (asked !== schema)
      throw new Error("?schema= is not supported. Choose a schema with ?options=-c%20search_path=<name>");
    await migrate({
      provider: "postgresql",
      begin: `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
      run: (sql) => client.query(sql),
      rows: async (sql) => (await client.query<object>(sql)).rows,
      tables: TABLE_NAMES.postgresql,
    });
    return { schema, tablesId: (await client.query<{ id: string }>(`SELECT ${TABLES_ID} AS id`)).rows[0]?.id };
  } finally {
    await client.end();
  }
}

export async function openPostgresql(url: string): Promise<Database> {
  const { schema, tablesId } = await prepare(url);
  const readers = new Connections(url, schema, { max: 8 });
  const writer = new Writer(url, schema);
  const serverId = randomUUID();
  let listening: Listening | undefined;
  const reader: Db = { prisma: readers.prisma, dialect, direct: directOn(sendTo(() => readers.pool)) };

  return {
    reader,
    // More would hide more of the network's delay, but long answers that arrive together hold up others' writes.
    readsAtOnce: 2,
    home: homeOf(reader),
    claim() {},
    readSnapshot: (work) =>
      readers.prisma.$transaction(
        (prisma) => work({ prisma, dialect, direct: directOn((sql) => prisma.$queryRaw(sql)) }),
        SNAPSHOT_OPTIONS,
      ),
    scrub() {},
    transact: (work) => writer.transact((db) => work({ ...db, dialect })),
    // The commit may have been stored after all, and then this server's own streams have missed it.
    reset: () => Promise.resolve(listening?.restart()),
    async announce({ direct }, notices) {
      // Every write passes here before its commit, so checking the tables too costs no round trip.
      // The join only locks a table, so that no restore can come between the check and the commit.
      const announced = await direct.query(Prisma.sql`
        SELECT pg_notify(${CHANNEL}, payload) FROM unnest(${payloadsOf(serverId, notices)}::text[]) AS payload
        LEFT JOIN "Home" ON FALSE WHERE ${Prisma.raw(TABLES_ID)} = ${tablesId}`);
      if (announced.length === 0)
        throw new Unavailable("The database has been restored from a dump. Restart the server");
    },
    listen(listener) {
      listening = listenForCommits(url, serverId, listener);
    },
    async close() {
      await Promise.all([listening?.stop(), readers.close(), writer.close()]);
    },
  };
}
