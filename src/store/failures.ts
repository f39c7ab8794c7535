import { z } from "zod";

/** The database cannot take this work now. The same request may succeed later. */
export class Unavailable extends Error {}

const DriverError = z.object({ cause: z.object({ originalCode: z.string(), originalMessage: z.string() }) });
const WrappedDriverError = z.object({ meta: z.object({ driverAdapterError: DriverError }) });

function driverCause(error: unknown): z.infer<typeof DriverError>["cause"] | undefined {
  return (WrappedDriverError.safeParse(error).data?.meta.driverAdapterError ?? DriverError.safeParse(error).data)
    ?.cause;
}

/**
 * - `busy`: someone else holds a lock, and nothing was stored. Try again.
 * - `trouble`: the database itself is failing.
 * - `fault`: one piece of work is wrong, and broke a constraint or an invariant.
 */
export type Failure = "busy" | "trouble" | "fault";

export function failureOf(error: unknown): Failure {
  if (error instanceof Unavailable) return "trouble";
  const code = driverCause(error)?.originalCode;
  if (code !== undefined) {
    if (/^(?:SQLITE_BUSY|40P01|40001|55P03)/u.test(code)) return "busy";
    return /^(?:SQLITE_CONSTRAINT|22|23)/u.test(code) ? "fault" : "trouble";
  }
  // Prisma marks whatever passes through it, a lost connection included.
  const isFromPrisma =
    error instanceof Error && "clientVersion" in error && error.name !== "PrismaClientValidationError";
  return isFromPrisma ? "trouble" : "fault";
}

/** One line that is safe to log: Prisma's own messages can quote a query's arguments, and so a seed. */
export function describeFailure(error: unknown): string {
  const cause = driverCause(error);
  if (cause) return `${cause.originalCode}: ${cause.originalMessage}`;
  if (!(error instanceof Error)) return String(error);
  const lastLine = error.message.trim().split("\n").at(-1) ?? "";
  // A refused connection to a name with several addresses has a code and no message.
  return lastLine === "" && "code" in error ? String(error.code) : lastLine;
}
