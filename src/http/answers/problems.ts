// The one place where a refusal becomes HTTP.
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { logFieldsFor, refusalFor } from "../../hall/core/errors.js";
import { invalid, Refusal, REFUSAL_CODES, type RefusalCode, RefusalFacts } from "../../rules/refusal.js";

export const PROBLEM_TYPE = "application/problem+json";
export const MAX_BODY_BYTES = 65_536;

export const STATUS_OF: Record<RefusalCode, number> = {
  "invalid-request": 400,
  unauthenticated: 401,
  forbidden: 403,
  "signup-closed": 403,
  "loaded-dice-disabled": 403,
  "not-found": 404,
  "game-ended": 409,
  "game-full": 409,
  "already-seated": 409,
  "too-few-players": 409,
  "not-your-turn": 409,
  "stale-version": 409,
  "round-open": 409,
  "arrangement-due": 409,
  "nothing-to-arrange": 409,
  "table-not-clear": 409,
  "betting-open": 409,
  "bet-not-allowed": 409,
  "bet-locked": 409,
  "external-id-taken": 409,
  "player-seated": 409,
  "too-large": 413,
  "unsupported-media-type": 415,
  "insufficient-funds": 422,
  "bet-out-of-limits": 422,
  "not-an-arrangement": 422,
  "idempotency-key-reused": 422,
  "limit-exceeded": 422,
  "rate-limited": 429,
  internal: 500,
  unavailable: 503,
};

export const Problem = z
  .object({
    type: z.literal("about:blank"),
    title: z.string(),
    status: z.int(),
    code: z.enum(REFUSAL_CODES).describe("Stable: programs should decide by this."),
    detail: z.string().describe("What was wrong, and what would be right."),
    ...RefusalFacts.shape,
  })
  .meta({ id: "Problem" });

function problemOf({ code, message, facts }: Refusal): z.infer<typeof Problem> {
  const status = STATUS_OF[code];
  return { type: "about:blank", title: STATUS_CODES[status] ?? "", status, code, detail: message, ...facts };
}

export function wrongMediaType(): Refusal {
  return new Refusal("unsupported-media-type", "The body must be JSON, sent with Content-Type: application/json.");
}

/** Fastify's own complaints about a request. Their messages can quote the URL, so they are not passed on. */
function frameworkRefusal(error: unknown): Refusal | undefined {
  if (!(
    error instanceof Error &&
    "statusCode" in error &&
    typeof error.statusCode === "number" &&
    error.statusCode < 500
  ))
    return undefined;
  if (error.statusCode === 413) return new Refusal("too-large", `A body is at most ${MAX_BODY_BYTES} bytes.`);
  if (error.statusCode === 415) return wrongMediaType();
  if ([403, 404, 414].includes(error.statusCode)) return new Refusal("not-found", "There is nothing at that path.");
  return invalid(
    "",
    "code" in error && error.code === "FST_ERR_BAD_URL"
      ? "The URL has a broken % escape."
      : "The request is malformed or was cut short.",
  );
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const expected = error instanceof Refusal ? error : frameworkRefusal(error);
  if (!expected) request.failure = logFieldsFor(error);
  const problem = problemOf(expected ?? refusalFor(error));
  request.problemCode = problem.code;
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  if (problem.status === 429 || problem.status === 503) reply.header("retry-after", problem.retryAfter ?? 1);
  reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

export function sendNoRoute(request: FastifyRequest, reply: FastifyReply): void {
  sendProblem(
    new Refusal("not-found", `No route takes a ${request.method} at that path. /docs lists them all.`),
    request,
    reply,
  );
}

function unreadable(code: string): Refusal {
  if (code === "HPE_HEADER_OVERFLOW")
    return new Refusal("too-large", "The URL and headers are at most 16 kB together.");
  return invalid(
    "",
    code === "ERR_HTTP_REQUEST_TIMEOUT" ? "The request took too long to arrive." : "That is not valid HTTP.",
  );
}

/** For bytes that never became a request, so that there is no reply to send on. */
export function refuseConnection(error: { code: string }, socket: Socket): void {
  if (socket.writable) {
    const problem = problemOf(unreadable(error.code));
    const body = JSON.stringify(problem);
    const headers = `Connection: close\r\nContent-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}`;
    socket.write(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${headers}\r\n\r\n${body}`);
  }
  socket.destroy();
}
