import type { FastifyReply } from "fastify";

/** Adds to the Vary header, which `reply.header` alone would replace. */
export function varyBy(reply: FastifyReply, header: string): void {
  reply.header("vary", [reply.getHeader("vary"), header].filter(Boolean).join(", "));
}

export function acceptsGzip(reply: FastifyReply): boolean {
  varyBy(reply, "Accept-Encoding");
  return reply.request.accepts().encoding(["gzip", "identity"]) === "gzip";
}
