// What the layers above may know of an error that is not a refusal.
import { describeFailure, failureOf } from "../../store/core/failures.js";

/** Whether the database is to blame, so that the same request may work later. */
export function isTemporary(error: unknown): boolean {
  return failureOf(error) !== "fault";
}

/** One line that is safe to log, and for a fault in the server also its stack. */
export function logFieldsFor(error: unknown): { error: string; stack?: string[] } {
  const fields = { error: describeFailure(error) };
  if (!(error instanceof Error) || isTemporary(error)) return fields;
  return {
    ...fields,
    stack: (error.stack ?? "").split("\n").flatMap((line) => (line.startsWith("    at ") ? [line.trim()] : [])),
  };
}
