import { randomUUID } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { Client } from "pg";
import type { Database, Db, Dialect } from "../core/database.js";
import { migrate } from "../core/migrations.js";
import { Prisma, PrismaClient } from "../generated/postgresql/client.js";
import { connection } from "./connection.js";
import { CHANNEL, listenForOthers, type Listening } from "./listening.js";

const dialect: Dialect = {
  elements: (json) => Prisma.sql`jsonb_array_elements(${json}::jsonb)`,
  isOneOf: (ids) => Prisma.sql`= ANY (${ids}::text[])`,
  typed: (value, type) => (type === "BYTES" ? `decode(${value}, 'hex')` : `CAST(${value} AS ${type})`),
  lockRows: Prisma.sql`ORDER BY "id" FOR NO KEY UPDATE`,
  locksRows: true,
};

/** Long enough for the largest single write, erasing a manager of 100,000 players. */
const TRANSACTION_OPTIONS = { maxWait: 2000, timeout: 60_000 };
const MIGRATION_LOCK = 3_423_425;

/** Migrates the database, and returns the schema that holds its tables. */
async function prepare(url: string): Promise<string> {
  const client = new Client(connection(url));
  // The next query reports a lost connection.
  client.on("error", () => undefined);
  await client.connect();
  try {
    const schema = String((await client.query<{ name: string }>("SELECT current_schema() AS name")).rows[0]?.name);
    // Prisma's own tools read this parameter, and the driver does not.
    const asked = /[?&]schema=([^&]*)/u.exec(url)?.[1] ?? schema;
    if (asked !== schema)
      throw new Error("?schema= is not supported. Choose a schema with ?options=-c%20search_path=<name>");
    await migrate({
      provider: "postgresql",
      begin: `BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
      run: (sql) => client.query(sql),
      rows: async (sql) => (await client.query<object>(sql)).rows,
      tables: "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
    });
    return schema;
  } finally {
    await client.end();
  }
}

export async function openPostgresql(url: string): Promise<Database> {
  const schema = await prepare(url);
  const connect = (max: number): PrismaClient =>
    new PrismaClient({
      errorFormat: "minimal",
      adapter: new PrismaPg(
        {
          ...connection(url),
          max,
          // Shorter than the second that PostgreSQL takes to find a deadlock. The commit queue tries again.
          lock_timeout: 500,
          query_timeout: 30_000,
          // A frozen server must not keep the others waiting on its locks.
          idle_in_transaction_session_timeout: 10_000,
        },
        { schema },
      ),
    });
  // Apart, so that a crowd of readers cannot leave the commit queue without a connection.
  const reader = connect(8);
  const writer = connect(1);
  const serverId = randomUUID();
  let listening: Listening | undefined;
  const dbOf = (prisma: Db["prisma"]): Db => ({ prisma, dialect });

  return {
    reader: dbOf(reader),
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
    async announce({ prisma }, ids) {
      await prisma.$executeRaw`SELECT pg_notify(${CHANNEL}, ${[serverId, ...ids].join(" ")})`;
    },
    listen(listener) {
      listening = listenForOthers(url, serverId, listener);
    },
    async close() {
      await Promise.all([listening?.stop(), reader.$disconnect(), writer.$disconnect()]);
    },
  };
}
