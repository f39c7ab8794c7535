import { hasField, type Schemas } from "./types.js";

type Problem = Schemas["Problem"];

/** A request that was refused. Decide by `code`, show `message`, and find the facts, such as `max`, in `problem`. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly code: Problem["code"];
  readonly status: number;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** Statuses that are worth a retry, from the server or from a proxy in front of it. */
export function isRetryable(status: number): boolean {
  return [429, 502, 503, 504].includes(status);
}

export function problemErrorOf({ status, statusText }: Response, body: unknown): ProblemError {
  if (hasField<Problem>(body, "code") && typeof body.detail === "string") return new ProblemError(body);
  return new ProblemError({
    type: "about:blank",
    title: statusText,
    status,
    code: isRetryable(status) ? "unavailable" : "internal",
    detail: `Something other than Dicehall answered, with status ${status}. Check the address and any proxy.`,
  });
}

export interface Answer {
  data?: unknown;
  error?: unknown;
  response: Response;
}

type Success<A> = Extract<A, { data: unknown }>;

function isSuccess<A extends Answer>(answer: A): answer is Success<A> {
  return answer.response.ok;
}

/** The data of a call's answer. A refusal is thrown as a ProblemError. */
export async function unwrap<A extends Answer>(call: Promise<A>): Promise<Success<A>["data"]> {
  const answer = await call;
  if (isSuccess(answer)) return answer.data;
  throw problemErrorOf(answer.response, answer.error);
}
