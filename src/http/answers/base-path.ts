import type { FastifyInstance } from "fastify";

/** Where Dicehall is served, such as "/dice". At the root it is empty. */
export function basePathOf(app: FastifyInstance): string {
  return app.prefix.replace(/\/$/u, "");
}
