import { rmSync } from "node:fs";
import { format, parse, resolve } from "node:path";
import { migrate, type Migrator, pendingUpgrade } from "../core/migrations.js";
import { TABLE_NAMES } from "../core/tables.js";
import { copySqlite, requireUnused } from "./copies.js";
import { openSqliteFile, type SqliteFile } from "./file.js";

async function withMigrator<T>(path: string, use: (migrator: Migrator, file: SqliteFile) => Promise<T>): Promise<T> {
  const file = openSqliteFile(path);
  const migrator: Migrator = {
    provider: "sqlite",
    // Prisma changes a table by copying it and dropping the old one, which foreign keys would forbid.
    begin: "PRAGMA foreign_keys = OFF; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; BEGIN IMMEDIATE",
    run: (sql) => file.exec(sql),
    rows: (sql) => file.prepare(sql).all(),
    tables: TABLE_NAMES.sqlite,
  };
  try {
    return await use(migrator, file);
  } finally {
    file.close();
  }
}

/** For a file that is itself a copy. */
export function migrateSqlite(path: string): Promise<void> {
  return withMigrator(path, (migrator, file) => {
    file.exec("PRAGMA journal_mode = WAL");
    return migrate(migrator);
  });
}

/** Such as dicehall.before-0002-20300131T120000.db, beside the database. */
function backupPath(path: string, migration: string): string {
  const { dir, name, ext } = parse(resolve(path));
  const time = new Date().toISOString().replaceAll(/[-:]|\..*/gu, "");
  return format({ dir, name: `${name}.before-${migration.split("_")[0]}-${time}`, ext });
}

export async function backUpAndMigrate(path: string, tell: (news: string) => void): Promise<void> {
  const upgrade = await withMigrator(path, pendingUpgrade);
  if (upgrade === undefined) return migrateSqlite(path);

  // A server of the older release would go on writing, past the backup and in the old format.
  requireUnused(path, "upgrade");
  const backup = backupPath(path, upgrade);
  tell(`Upgrading the database. First, a backup goes to ${backup}`);
  await copySqlite(path, backup);
  await migrateSqlite(path).catch(async (error: unknown) => {
    // Otherwise a supervisor that keeps restarting the server would fill the disk with copies.
    if ((await withMigrator(path, pendingUpgrade)) === upgrade) {
      rmSync(backup);
      tell("The upgrade failed. The database is unchanged, so the backup has been removed.");
    }
    throw error;
  });
}
