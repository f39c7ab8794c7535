// The `schema` of an operation's Fastify route. Fastify checks and serializes by it, and @fastify/swagger describes it.
import type { FastifySchema } from "fastify";
import { z } from "zod";
import { PROBLEM_CODES, type ProblemCode, STATUS_OF } from "../answers/problem-codes.js";
import { Problem, PROBLEM_TYPE } from "../answers/problems.js";
import { isShortRead, type Operation, takesKey } from "./operation.js";

/** A field in a part that the route does not take is a mistake too, and must not be ignored. */
const Nothing = z.strictObject({});

const KeyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .optional()
    .describe("Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing."),
});
const ResumeHeader = z.object({
  "Last-Event-ID": z.string().optional().describe("The last seq received. It overrides `after`."),
});

function problemsOf(operation: Operation): ProblemCode[] {
  const codes = new Set<ProblemCode>(["invalid-request", "internal", ...(operation.problems ?? [])]);
  const add = (applies: boolean, ...more: ProblemCode[]): void => {
    if (applies) for (const code of more) codes.add(code);
  };
  add(operation.token !== "ignored", "unauthenticated", "rate-limited", "unavailable");
  add(operation.token !== "ignored" && !operation.takesGameToken, "forbidden");
  add(operation.input.params !== undefined, "not-found");
  add(operation.method !== "GET", "too-large", "unsupported-media-type");
  add(takesKey(operation), "idempotency-key-reused");
  return PROBLEM_CODES.filter((code) => codes.has(code));
}

function successOf(operation: Operation): object {
  const { status, answers: description, answer, sends, offers } = operation;
  const headers = {
    ...(isShortRead(operation) && { ETag: z.string().describe("Send it back as If-None-Match when you poll.") }),
    ...(status === 201 && { Location: z.string().describe("Where it can be read.") }),
    ...(takesKey(operation) && { "Idempotent-Replayed": z.literal("true").describe("This is a stored answer.") }),
  };
  const content = {
    [sends ?? "application/json"]: { schema: answer },
    ...(offers && { [offers]: { schema: z.string() } }),
  };
  return {
    description,
    ...(Object.keys(headers).length > 0 && { headers }),
    ...(status === 204 ? { type: "null" } : { content }),
  };
}

function responsesOf(operation: Operation): Record<number, object> {
  const responses: Record<number, object> = { [operation.status ?? 200]: successOf(operation) };
  if (operation.resumes)
    responses[204] = { description: "The game has ended, and nothing is left to send.", type: "null" };
  if (isShortRead(operation)) responses[304] = { description: "It is unchanged since that ETag.", type: "null" };
  const problems = problemsOf(operation);
  for (const status of new Set(problems.map((code) => STATUS_OF[code]))) {
    const codes = problems.filter((code) => STATUS_OF[code] === status).map((code) => `\`${code}\``);
    responses[status] = { description: codes.join(", "), content: { [PROBLEM_TYPE]: { schema: Problem } } };
  }
  return responses;
}

export function routeSchema(operation: Operation): FastifySchema {
  const { method, id, tag, summary, description, token, input, resumes, examples } = operation;
  const headers = takesKey(operation) ? KeyHeader : resumes ? ResumeHeader : undefined;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    security: token === "ignored" ? [] : [{ bearer: [] }, ...(token === "optional" ? [{}] : [])],
    ...(input.params && { params: input.params }),
    querystring: input.query ?? Nothing,
    ...(method !== "GET" && { body: input.body ?? Nothing }),
    ...(headers && { headers }),
    response: responsesOf(operation),
    bodyExamples: examples,
  };
}
