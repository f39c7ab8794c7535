// The server applies its own migrations, so that running it needs neither Prisma's CLI nor its engine.
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { describeFailure } from "./failures.js";

export interface Migrator {
  provider: "sqlite" | "postgresql";
  /** Starts a transaction that no other migrating server can overlap. */
  begin: string;
  /** Selects the `name` of each table. */
  tables: string;
  run(sql: string): unknown;
  rows(sql: string): unknown[] | Promise<unknown[]>;
}

/** Enough to learn which migrations a database has had. */
type HistoryReader = Pick<Migrator, "provider" | "tables" | "rows">;

interface Migration {
  name: string;
  sql: string;
}

const Tables = z.array(z.object({ name: z.string() }));
const History = z.array(z.object({ name: z.string(), checksum: z.string() }));

const HISTORY_TABLE = (time: string): string => `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" ${time},
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${time},
    "started_at" ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

function migrationsFor({ provider }: HistoryReader): Migration[] {
  const folder = new URL(`../../../prisma/${provider}/migrations/`, import.meta.url);
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .toSorted()
    .map((name) => {
      const text = readFileSync(new URL(`${name}/migration.sql`, folder), "utf8");
      return { name, sql: text.replaceAll("\r\n", "\n") };
    });
}

function checksumOf(sql: string): string {
  return createHash("sha256").update(sql).digest("hex");
}

/** Prisma, and Dicehall 0.1.0, record the checksum of the file as Git checked it out, which can be with CRLF. */
function hasChecksum({ sql }: Migration, checksum: string): boolean {
  return [sql, sql.replaceAll("\n", "\r\n")].map(checksumOf).includes(checksum);
}

/** Throws unless each migration that the database has had is one of this release's, unchanged. */
async function compare(migrator: HistoryReader): Promise<{ isNew: boolean; pending: Migration[] }> {
  const migrations = migrationsFor(migrator);
  const tables = Tables.parse(await migrator.rows(migrator.tables));
  if (!tables.some(({ name }) => name === "_prisma_migrations")) return { isNew: true, pending: migrations };

  const applied = History.parse(
    await migrator.rows(
      'SELECT "migration_name" AS "name", "checksum" FROM "_prisma_migrations" WHERE "finished_at" IS NOT NULL',
    ),
  );
  for (const { name, checksum } of applied) {
    const migration = migrations.find((known) => known.name === name);
    if (!migration) throw new Error(`it has the migration ${name}, from a newer Dicehall. Upgrade Dicehall`);
    if (!hasChecksum(migration, checksum)) {
      throw new Error(
        `the checksum of the migration ${name} differs from the one that was applied. ` +
          `Put prisma/${migrator.provider}/migrations/${name} back as it was, and make the change in a new migration`,
      );
    }
  }
  return { isNew: false, pending: migrations.filter(({ name }) => !applied.some((done) => done.name === name)) };
}

/** The first migration that an existing database lacks. */
export async function pendingUpgrade(migrator: HistoryReader): Promise<string | undefined> {
  const { isNew, pending } = await compare(migrator);
  return isNew ? undefined : pending[0]?.name;
}

/** Applies all that are pending in one transaction. On failure the caller closes the connection, which rolls it back. */
export async function migrate(migrator: Migrator): Promise<void> {
  if ((await compare(migrator)).pending.length === 0) return;
  await migrator.run(migrator.begin);
  await migrator.run(HISTORY_TABLE(migrator.provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ"));
  // Asked again under the lock: another server may have got there first.
  for (const { name, sql } of (await compare(migrator)).pending) {
    try {
      await migrator.run(sql);
    } catch (error) {
      throw new Error(`the migration ${name} failed: ${describeFailure(error)}`, { cause: error });
    }
    await migrator.run(`
      INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
      VALUES ('${randomUUID()}', '${checksumOf(sql)}', '${name}', CURRENT_TIMESTAMP, 1)`);
  }
  await migrator.run("COMMIT");
}
