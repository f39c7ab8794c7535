import proxyAddress from "@fastify/proxy-addr";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

/** Reads the address that limits count a request under. `trustProxy: false` leaves it to the server's own setting. */
export function clientAddress(trustProxy: boolean | string[]): (request: FastifyRequest) => string {
  if (trustProxy === false) return ({ ip }) => normalizeIP(ip);
  // True trusts only the nearest hop: whatever lies beyond it, the client wrote.
  const isTrusted = trustProxy === true ? (_: string, hop: number) => hop === 0 : proxyAddress.compile(trustProxy);
  return ({ raw }) => normalizeIP(proxyAddress(raw, isTrusted));
}
