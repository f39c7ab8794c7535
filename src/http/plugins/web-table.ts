import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { basePathOf } from "../answers/base-path.js";

/** The page's links are relative, so its address must end with a slash. */
export function redirectToWebTable(reply: FastifyReply, basePath: string): FastifyReply {
  return reply.redirect(`${basePath}/`, 308);
}

export async function webTable(app: FastifyInstance): Promise<void> {
  const basePath = basePathOf(app);
  app.addHook("onRequest", (request, reply, done) => {
    if (request.url.split("?")[0] === basePath) redirectToWebTable(reply, basePath);
    else done();
  });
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
