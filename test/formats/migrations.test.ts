import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sqlBetween } from "../../prisma/engine.mjs";
import { schemaFor } from "../../prisma/schemas.mjs";
import { openSnapshot } from "../../src/store/audit/snapshot.js";
import { openDatabase } from "../../src/store/store.js";
import { tamper } from "../support/servers/audit.js";
import { freshDatabaseUrl } from "../support/servers/database.js";
import { databaseOf, FORMATS } from "./recordings.js";

const KIND = process.env.TEST_POSTGRES_URL ? "postgresql" : "sqlite";

/** Each column, index and constraint, with its table's name first. */
const CATALOGUE = {
  sqlite: [
    `SELECT t.name AS "table", c.name, c.type, c."notnull", c.dflt_value, c.pk
      FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'`,
    `SELECT t.name AS "table", k."table" AS parent, k."from", k."to", k.on_update, k.on_delete
      FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS k WHERE t.type = 'table'`,
    `SELECT tbl_name AS "table", sql FROM sqlite_schema WHERE type <> 'table' AND sql IS NOT NULL`,
  ],
  postgresql: [
    `SELECT table_name AS "table", column_name, data_type, is_nullable, column_default
      FROM information_schema.columns WHERE table_schema = 'public'`,
    `SELECT conrelid::regclass::text AS "table", conname, pg_get_constraintdef(oid)
      FROM pg_constraint WHERE connamespace = 'public'::regnamespace`,
    `SELECT tablename AS "table", indexdef FROM pg_indexes WHERE schemaname = 'public'`,
  ],
};

async function catalogueOf(url) {
  const snapshot = await openSnapshot(url);
  const lines = [];
  for (const query of CATALOGUE[KIND])
    for await (const row of snapshot.rows(query)) lines.push(Object.values(row).join(" "));
  await snapshot.close();
  return lines.filter((line) => !line.startsWith("_prisma_migrations")).toSorted();
}

async function builtFromSchema() {
  const url = await freshDatabaseUrl();
  if (KIND === "sqlite") writeFileSync(url.slice("file:".length), "");
  await tamper(url, `${await sqlBetween(undefined, schemaFor(KIND))}; CREATE TABLE "_prisma_migrations" ("id" TEXT)`);
  return url;
}

test.each([
  ["an empty database", freshDatabaseUrl],
  ...FORMATS.map((format) => [`format ${format}`, () => databaseOf(format, KIND)]),
])(`on ${KIND}, the migrations take %s to the schema`, async (_, make) => {
  const url = await make();
  await (await openDatabase(url, () => {})).close();
  const expected = await catalogueOf(await builtFromSchema());
  expect(expected.join()).toContain("Game_inviteCode_key");
  expect(await catalogueOf(url)).toEqual(expected);
});

test(`on ${KIND}, a migration whose checksum differs is refused`, async () => {
  const url = await databaseOf("1", KIND);
  await tamper(url, `UPDATE "_prisma_migrations" SET "checksum" = '${"0".repeat(64)}'`);
  await expect(openDatabase(url)).rejects.toThrow("the checksum of the migration 0001_initial differs");
});
