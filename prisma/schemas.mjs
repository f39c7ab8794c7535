import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const PROVIDERS = ["sqlite", "postgresql"];

export function readSchema() {
  return readFileSync(new URL("schema.prisma", import.meta.url), "utf8");
}

/** A Prisma schema names one provider, so the one for PostgreSQL is derived. */
export function schemaFor(provider, schema = readSchema()) {
  return schema
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('"../src/store/generated/sqlite"', `"./${provider}"`);
}

/** Writes a schema to `file`, and generates its client beside it. */
export async function generateClient(schema, file) {
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, schema);
  const cli = fileURLToPath(new URL("../node_modules/prisma/build/index.js", import.meta.url));
  // Generating never runs the schema engine, but the CLI downloads one unless it is shown an existing file.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
  // Away from prisma.config.ts, so that a build does not depend on the settings.
  const options = { env, cwd: new URL(".", file) };
  await promisify(execFile)(process.execPath, [cli, "generate", "--schema", fileURLToPath(file)], options);
}
