// Checks that schema.prisma has not changed since the last migration. With --write [name], writes the next one.
// history/ keeps the schema as each migration left it, so that comparing needs no database server.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sqlBetween } from "./engine.mjs";
import { PROVIDERS, readSchema, schemaFor } from "./schemas.mjs";

const here = (...path) => join(import.meta.dirname, ...path);
const historyOf = (migration) => here("history", `${migration}.prisma`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function migrationsOf(provider) {
  return readdirSync(here(provider, "migrations"), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .toSorted();
}

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const name = positionals.join("_");
if (!/^\w*$/u.test(name)) fail("A migration's name has only letters, digits and _, such as add_seasons.");

const [migrations, ...others] = PROVIDERS.map(migrationsOf);
if (others.some((names) => names.join() !== migrations.join()))
  fail(`Each migration needs a folder in both ${PROVIDERS.map((each) => `prisma/${each}/migrations`).join(" and ")}.`);

const migrated = readFileSync(migrations.map(historyOf).findLast(existsSync), "utf8");
const changes = new Map();
for (const provider of PROVIDERS)
  changes.set(provider, await sqlBetween(schemaFor(provider, migrated), schemaFor(provider)));

// With a name it is written even so, for SQL by hand or for a new format of the stored JSON.
if (name === "" && [...changes.values()].every((sql) => sql === "")) console.log("The migrations match the schema.");
else if (!values.write) fail("prisma/schema.prisma has changed since the last migration. Run: npm run generate");
else {
  const number = Number.parseInt(migrations.at(-1), 10) + 1;
  const next = `${String(number).padStart(4, "0")}_${name || "change"}`;
  for (const [provider, sql] of changes) {
    mkdirSync(here(provider, "migrations", next));
    writeFileSync(here(provider, "migrations", next, "migration.sql"), sql || "-- No table changes.\n");
    console.log(`Wrote prisma/${provider}/migrations/${next}/migration.sql`);
  }
  writeFileSync(historyOf(next), readSchema());
}
