// Generates a Prisma client for each database into src/store/generated.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PROVIDERS, schemaFor } from "./schemas.mjs";

const cli = fileURLToPath(new URL("../node_modules/prisma/build/index.js", import.meta.url));
const folder = new URL("../src/store/generated/", import.meta.url);
// Generating never runs the schema engine, but the CLI downloads one unless it is shown an existing file.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };

mkdirSync(folder, { recursive: true });
await Promise.all(
  PROVIDERS.map((provider) => {
    const schema = fileURLToPath(new URL(`${provider}.prisma`, folder));
    writeFileSync(schema, schemaFor(provider));
    return promisify(execFile)(process.execPath, [cli, "generate", "--schema", schema], { env });
  }),
);
