import type { FastifyRequest } from "fastify";
import { MAX_BODY_BYTES } from "../answers/problems.js";

/** Up to here, a body takes less time and memory than its connection does. */
export const SHORT_BODY_BYTES = 4096;

/** One that comes in chunks may be as long as any. */
export function bodyBytesOf({ headers }: FastifyRequest): number {
  return headers["transfer-encoding"] === undefined ? Number(headers["content-length"] ?? 0) : MAX_BODY_BYTES;
}
