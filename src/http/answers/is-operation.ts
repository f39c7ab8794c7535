import type { FastifyRequest } from "fastify";

/** Whether a request is for the API, and not for a page, a file or an unknown path. */
export function isOperation({ routeOptions }: FastifyRequest): boolean {
  return routeOptions.schema?.operationId !== undefined;
}
