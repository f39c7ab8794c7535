import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

export async function serveWebTable(app: FastifyInstance): Promise<void> {
  // By way of the package's root, so that it is also found when the server runs from its source.
  await app.register(files, { root: fileURLToPath(new URL("../../dist/web", import.meta.url)), wildcard: false });
}
