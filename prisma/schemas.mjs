import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const PROVIDERS = ["sqlite", "postgresql"];

/** A Prisma schema names one provider, so the one for PostgreSQL is derived. */
export function schemaFor(provider) {
  return readFileSync(new URL("schema.prisma", import.meta.url), "utf8")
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
  await promisify(execFile)(process.execPath, [cli, "generate", "--schema", fileURLToPath(file)], { env });
}
