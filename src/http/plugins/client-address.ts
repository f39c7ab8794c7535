import { isIP } from "node:net";
import proxyAddress from "@fastify/proxy-addr";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

/**
 * Some proxies add the client's port, which differs for each connection. A connection that has been reset has no
 * address any more, whatever the types say, so all such count as one.
 */
function bareAddress(address = "unknown"): string {
  return isIP(address) ? address : address.replace(/:\d+$/u, "").replace(/^\[(.*)\]$/u, "$1");
}

/** Gives a request's address, as the key that its limits are counted under. */
export type AddressReader = (request: FastifyRequest) => string;

/** False leaves the client's address to the server's own `trustProxy`. */
export function addressReader(trustProxy: boolean | string[]): AddressReader {
  if (trustProxy === false) return ({ ip }) => normalizeIP(bareAddress(ip));
  // True trusts only the nearest hop: whatever lies beyond it, the client wrote.
  const isTrusted = trustProxy === true ? (_: string, hop: number) => hop === 0 : proxyAddress.compile(trustProxy);
  return ({ raw }) => normalizeIP(bareAddress(proxyAddress(raw, (proxy, hop) => isTrusted(bareAddress(proxy), hop))));
}
