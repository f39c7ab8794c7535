// Checks that each database's migration is what Prisma makes of the schema. With --write, makes it so.
import { readFileSync, writeFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PROVIDERS, schemaFor } from "./schemas.mjs";

// Prisma's schema engine as WebAssembly, because the native one is a download.
const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

for (const provider of PROVIDERS) {
  const content = schemaFor(provider);
  // The engine wants a connection, though a diff from nothing never uses it.
  const unused = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ":memory:" }));
  const engine = await bindings.SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, unused);
  const { stdout: sql } = await engine.diff({
    from: { tag: "empty" },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  const file = new URL(`${provider}/migrations/0001_initial/migration.sql`, import.meta.url);
  if (process.argv.includes("--write")) writeFileSync(file, sql);
  else if (readFileSync(file, "utf8") === sql) console.log(`The ${provider} migration matches the schema.`);
  else {
    console.error(`The ${provider} migration differs from prisma/schema.prisma. Run: npm run generate`);
    process.exitCode = 1;
  }
}
