import { readFileSync } from "node:fs";

export const PROVIDERS = ["sqlite", "postgresql"];

/** A Prisma schema names one provider, so the one for PostgreSQL is derived. */
export function schemaFor(provider) {
  return readFileSync(new URL("schema.prisma", import.meta.url), "utf8")
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('"../src/store/generated/sqlite"', `"./${provider}"`);
}
