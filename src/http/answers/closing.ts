import type { FastifyReply } from "fastify";

/** Resolves once the system has taken all of the answer, or the connection is gone. Node's `finished` adds too many listeners. */
export function whenClosed({ raw }: FastifyReply): Promise<void> {
  return new Promise((resolve) => (raw.destroyed ? resolve() : raw.once("close", resolve)));
}
