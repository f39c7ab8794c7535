import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

export async function webTable(app: FastifyInstance): Promise<void> {
  await app.register(files, {
    // By way of the package's root, so that it is also found when the server runs from its source.
    root: fileURLToPath(new URL("../../../dist/web", import.meta.url)),
    wildcard: false,
    decorateReply: false,
    preCompressed: true,
    globIgnore: ["**/*.gz"],
    // Every file but the page has a hash of its content in its name.
    setHeaders(reply, path) {
      reply.header("cache-control", /index\.html(?:\.gz)?$/u.test(path) ? "no-cache" : "max-age=31536000, immutable");
    },
  });
}
