// The server applies its own migrations, so that running it needs neither Prisma's CLI nor its engine.
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

export interface Migrator {
  provider: "sqlite" | "postgresql";
  /** Starts a transaction that no other migrating server can overlap. */
  begin: string;
  run(sql: string): unknown;
  /** The first column of each row. */
  column(sql: string): unknown[] | Promise<unknown[]>;
  hasTable(name: string): boolean | Promise<boolean>;
}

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

async function pending(migrator: Migrator, names: string[]): Promise<string[]> {
  if (!(await migrator.hasTable("_prisma_migrations"))) return names;
  const applied = await migrator.column(
    'SELECT "migration_name" FROM "_prisma_migrations" WHERE "finished_at" IS NOT NULL',
  );
  const unknown = applied.map(String).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Error(`it has the migration ${unknown}, from a newer Dicehall. Upgrade Dicehall`);
  return names.filter((name) => !applied.includes(name));
}

/** On failure the caller closes the connection, which rolls the open migration back. */
export async function migrate(migrator: Migrator): Promise<void> {
  const folder = new URL(`../../prisma/${migrator.provider}/migrations/`, import.meta.url);
  const names = readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .toSorted();
  for (const name of await pending(migrator, names)) {
    await migrator.run(migrator.begin);
    // Asked again under the lock: another server may have got there first.
    if ((await pending(migrator, names)).includes(name)) {
      const sql = readFileSync(new URL(`${name}/migration.sql`, folder), "utf8");
      const checksum = createHash("sha256").update(sql).digest("hex");
      await migrator.run(`${HISTORY_TABLE(migrator.provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ")};
        ${sql};
        INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
        VALUES ('${randomUUID()}', '${checksum}', '${name}', CURRENT_TIMESTAMP, 1)`);
    }
    await migrator.run("COMMIT");
  }
}
