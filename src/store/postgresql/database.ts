import { randomUUID } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import type { Database, Db, Dialect } from "../core/database.js";
import { Unavailable } from "../core/failures.js";
import { migrate } from "../core/migrations.js";
import { TABLE_NAMES } from "../core/tables.js";
import { Prisma, PrismaClient } from "../generated/postgresql/client.js";
import { connection, connectPatiently } from "./connection.js";
import { directOn, statementName } from "./direct.js";
import { homeOf, TABLES_ID } from "./home.js";
import { CHANNEL, listenForCommits, type Listening, payloadsOf } from "./listening.js";

const dialect: Dialect = {
  elements: (json) => Prisma.sql`jsonb_array_elements(${json}::jsonb)`,
  isOneOf: (ids) => Prisma.sql`= ANY (${ids}::text[])`,
  typed: (value, type) => (type === "BYTES" ? `decode(${value}, 'hex')` : `CAST(${value} AS ${type})`),
  lockRows: Prisma.sql`ORDER BY "id" FOR NO KEY UPDATE`,
  locksRows: true,
};

/** Long enough for the largest single write, erasing a manager of 100,000 players. */
const TRANSACTION_OPTIONS = { maxWait: 2000, timeout: 60_000 };
const SNAPSHOT_OPTIONS = { maxWait: 2000, timeout: 600_000, isolationLevel: "RepeatableRead" } as const;
/** A database that boots together with its server needs a moment, and a mistyped port should still fail soon. */
const NOT_LISTENING_MS = 8000;
const MIGRATION_LOCK = 3_423_425;

/** Set by statements, because PgBouncer refuses them as parameters of the connection. */
const SESSION_SETTINGS = [
  // Work takes its locks and then reads, so each statement must see what was committed while it waited.
  "SET default_transaction_isolation = 'read committed'",
  // An answer promises that its commit is on the disk. Any stricter choice of the operator's stands.
  "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
  // Shorter than the second that PostgreSQL takes to find a deadlock. The commit queue tries again.
  "SET lock_timeout = 500",
  // A statement that was prepared while its table was small would go on scanning it. The second keeps the penalty
  // of the first from setting off the compiler.
  "SET enable_seqscan = off",
  "SET jit = off",
  // A frozen server must not keep the others waiting on its locks.
  "SET idle_in_transaction_session_timeout = 10000",
].join("; ");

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
  const connect = (max: number): PrismaClient =>
    new PrismaClient({
      errorFormat: "minimal",
      adapter: new PrismaPg(
        {
          ...connection(url),
          max,
          query_timeout: 30_000,
          // oxlint-disable-next-line typescript/no-misused-promises -- The pool does wait for it.
          onConnect: (client) => client.query(SESSION_SETTINGS),
        },
        { schema, statementNameGenerator: statementName },
      ),
    });
  // Apart, so that a crowd of readers cannot leave the commit queue without a connection.
  const reader = connect(8);
  const writer = connect(1);
  const serverId = randomUUID();
  let listening: Listening | undefined;
  const dbOf = (prisma: Db["prisma"]): Db => ({ prisma, dialect, direct: directOn(prisma) });

  return {
    reader: dbOf(reader),
    readsAtOnce: 3,
    home: homeOf(dbOf(reader)),
    claim() {},
    readSnapshot: (work) => reader.$transaction((prisma) => work(dbOf(prisma)), SNAPSHOT_OPTIONS),
    scrub() {},
    async transact(work, timeout = TRANSACTION_OPTIONS.timeout) {
      try {
        await writer.$transaction((prisma) => work(dbOf(prisma)), { ...TRANSACTION_OPTIONS, timeout });
      } catch (error) {
        // A connection whose ROLLBACK timed out goes back to the pool, and its half batch would join the next commit.
        await writer.$disconnect();
        throw error;
      }
    },
    // The commit may have been stored after all, and then this server's own streams have missed it.
    reset: () => Promise.resolve(listening?.restart()),
    async announce({ direct }, notices) {
      // Every write passes here before its commit, so checking the tables too costs no round trip.
      const announced = await direct.execute(Prisma.sql`
        SELECT pg_notify(${CHANNEL}, payload) FROM unnest(${payloadsOf(serverId, notices)}::text[]) AS payload
        WHERE ${Prisma.raw(TABLES_ID)} = ${tablesId}`);
      if (announced === 0) throw new Unavailable("The database has been restored from a dump. Restart the server");
    },
    listen(listener) {
      listening = listenForCommits(url, serverId, listener);
    },
    async close() {
      await Promise.all([listening?.stop(), reader.$disconnect(), writer.$disconnect()]);
    },
  };
}
