import type { FastifyReply } from "fastify";

const METHODS = ["GET", "HEAD", "POST", "PATCH", "DELETE"];

/** The methods that have a route at the request's path. */
export function methodsAt({ server, request: { url } }: FastifyReply): string[] {
  return METHODS.filter((method) => server.findRoute({ method, url }) !== null);
}

export function addAllow(reply: FastifyReply): void {
  const methods = methodsAt(reply);
  if (methods.length > 0) reply.header("allow", [...methods, "OPTIONS"].join(", "));
}
