import { Refusal } from "../../rules/refusal.js";
import { describeFailure, failureOf } from "../../store/core/failures.js";

/** What to tell the caller about an error that is not a refusal. */
export function refusalFor(error: unknown): Refusal {
  return failureOf(error) === "fault"
    ? new Refusal(
        "internal",
        "Something went wrong in the server. Its log has the cause, under this answer's X-Request-Id.",
      )
    : new Refusal(
        "unavailable",
        "The database cannot take this now. Send it again shortly, with the same Idempotency-Key.",
      );
}

/** What to log about it: one safe line, and for a fault also where it happened. */
export function logFieldsFor(error: unknown): { error: string; stack?: string[] } {
  const fields = { error: describeFailure(error) };
  if (!(error instanceof Error) || failureOf(error) !== "fault") return fields;
  return {
    ...fields,
    stack: (error.stack ?? "").split("\n").flatMap((line) => (line.startsWith("    at ") ? [line.trim()] : [])),
  };
}
