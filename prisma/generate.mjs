// Generates a Prisma client for each database into src/store/generated.
import { generateClient, PROVIDERS, schemaFor } from "./schemas.mjs";

await Promise.all(
  PROVIDERS.map((provider) =>
    generateClient(schemaFor(provider), new URL(`../src/store/generated/${provider}.prisma`, import.meta.url)),
  ),
);
