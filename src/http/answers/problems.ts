// Turns an error into an RFC 9457 problem.
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { isTemporary, logFieldsFor } from "../../hall/core/errors.js";
import { invalid, Refusal, RefusalFacts } from "../../rules/refusal.js";
import { basePathOf } from "./base-path.js";
import { HttpRefusal, PROBLEM_CODES, type ProblemCode, STATUS_OF } from "./problem-codes.js";

declare module "fastify" {
  interface FastifyRequest {
    /** These two are for the request's log line. */
    dicehallProblem: ProblemCode | undefined;
    dicehallFailure: object | undefined;
  }
}

export const PROBLEM_TYPE = "application/problem+json";
export const MAX_BODY_BYTES = 65_536;
export const MAX_BODY_CHUNKS = 10_000;

type AnyRefusal = Refusal | HttpRefusal;

export const Problem = z
  .object({
    type: z.literal("about:blank"),
    title: z.string(),
    status: z.int().min(400).max(599),
    code: z.enum(PROBLEM_CODES).meta({ id: "ProblemCode", description: "Stable: programs should decide by this." }),
    detail: z.string().describe("What was wrong, and what would be right."),
    ...RefusalFacts.shape,
    retryAfter: z.int().min(1).max(60).describe("rate-limited: the seconds to wait.").optional(),
  })
  .meta({ id: "Problem" });

function problemOf({ code, message, facts }: AnyRefusal): z.infer<typeof Problem> {
  const status = STATUS_OF[code];
  return { type: "about:blank", title: STATUS_CODES[status] ?? "", status, code, detail: message, ...facts };
}

export function wrongMediaType(): HttpRefusal {
  return new HttpRefusal("unsupported-media-type", "The body must be JSON, sent with Content-Type: application/json.");
}

/** Fastify's own complaints about a request. Their messages can quote the URL, so they are not passed on. */
function frameworkRefusal(error: unknown, { routeOptions }: FastifyRequest): AnyRefusal | undefined {
  if (!(
    error instanceof Error &&
    "statusCode" in error &&
    typeof error.statusCode === "number" &&
    error.statusCode < 500
  ))
    return undefined;
  if (error.statusCode === 413)
    return new HttpRefusal("too-large", `A body is at most ${routeOptions.bodyLimit} bytes here.`);
  if (error.statusCode === 412)
    return new HttpRefusal(
      "precondition-failed",
      "The file does not meet the request's If-Match or If-Unmodified-Since.",
    );
  if (error.statusCode === 416) return new HttpRefusal("range-not-satisfiable", "That Range lies outside the file.");
  if (error.statusCode === 415) return wrongMediaType();
  if ([403, 404, 414].includes(error.statusCode)) return new Refusal("not-found", "There is nothing at that path.");
  return invalid(
    "",
    "code" in error && error.code === "FST_ERR_BAD_URL"
      ? "The URL has a broken % escape."
      : "The request is malformed or was cut short.",
  );
}

function refusalFor(failure: unknown): AnyRefusal {
  return isTemporary(failure)
    ? new Refusal(
        "unavailable",
        "The database is busy or unavailable. Send the request again shortly, with the same Idempotency-Key.",
      )
    : new HttpRefusal(
        "internal",
        "Something went wrong in the server. Its log has the cause, under this answer's X-Request-Id.",
      );
}

/** @fastify/static puts the Content-Range of a 416 on its error. */
const WithHeaders = z.object({ headers: z.record(z.string(), z.string()) });

/** Where a detail names a request, as in "POST /v1/players". The hall does not know where it is served. */
const START_OF_PATH = /(?<=\b(?:GET|POST|PATCH|DELETE) )(?=\/v1\/)/gu;

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const expected = error instanceof Refusal || error instanceof HttpRefusal ? error : frameworkRefusal(error, request);
  if (!expected) request.dicehallFailure = logFieldsFor(error);
  const problem = problemOf(expected ?? refusalFor(error));
  problem.detail = problem.detail.replaceAll(START_OF_PATH, () => basePathOf(request.server));
  request.dicehallProblem = problem.code;
  if (problem.status === 416) reply.headers(WithHeaders.safeParse(error).data?.headers ?? {});
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  if (problem.status === 429 || problem.status === 503) reply.header("retry-after", problem.retryAfter ?? 1);
  reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

function unreadable(code: string): AnyRefusal {
  if (code === "HPE_HEADER_OVERFLOW")
    return new HttpRefusal("too-large", "The URL and headers are at most 16 kB together.");
  if (code === "TOO_MANY_CHUNKS")
    return new HttpRefusal("too-large", `A body has at most ${MAX_BODY_CHUNKS} chunks. Send longer ones.`);
  return invalid(
    "",
    code === "ERR_HTTP_REQUEST_TIMEOUT" ? "The request took too long to arrive." : "That is not valid HTTP.",
  );
}

/** For bytes that are not read to the end of a request, and so get no Fastify reply. Their Origin is unknown, and the problem is no secret. */
export function refuseConnection(error: { code: string }, socket: Socket): void {
  // A browser opens spare connections, and would take a problem that waits on one for the answer to its next request.
  if (socket.writable && socket.bytesRead > 0) {
    const problem = problemOf(unreadable(error.code));
    const body = JSON.stringify(problem);
    const headers = `Access-Control-Allow-Origin: *\r\nConnection: close\r\nContent-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}`;
    socket.write(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${headers}\r\n\r\n${body}`);
  }
  socket.destroy();
}
