// Prisma's schema engine as WebAssembly, because the native one is a download.
import { readFileSync } from "node:fs";
import { bindMigrationAwareSqlAdapterFactory, mockMigrationAwareAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const targetOf = (content) =>
  content === undefined ? { tag: "empty" } : { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] };

/** The SQL that takes a database from one schema, or from nothing, to another. It is empty if they are alike. */
export async function sqlBetween(from, to) {
  // The engine wants a connection, though it never uses one to compare two schemas.
  const unused = bindMigrationAwareSqlAdapterFactory(mockMigrationAwareAdapterFactory("sqlite"));
  const engine = await bindings.SchemaEngine.new({ datamodels: [["schema.prisma", to]] }, () => {}, unused);
  const { exitCode, stdout } = await engine.diff({
    from: targetOf(from),
    to: targetOf(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : stdout;
}
