import { z } from "zod";

/** The database cannot take this work now. The same request may succeed later. */
export class Unavailable extends Error {}

/** Stored JSON that is not what it should be. It fails the work that needs it, and no other. */
export class Unreadable extends Error {
  constructor(
    whose: string,
    readonly reason: string,
  ) {
    super(`${whose}: ${reason}`);
  }
}

const DriverError = z.object({ cause: z.object({ originalCode: z.string(), originalMessage: z.string() }) });
const WrappedDriverError = z.object({ meta: z.object({ driverAdapterError: DriverError }) });

function driverCause(error: unknown): z.infer<typeof DriverError>["cause"] | undefined {
  return (WrappedDriverError.safeParse(error).data?.meta.driverAdapterError ?? DriverError.safeParse(error).data)
    ?.cause;
}

/**
 * - `busy`: someone else holds a lock, and nothing was stored. Try again.
 * - `outage`: the database itself is failing.
 * - `fault`: one piece of work is wrong, and broke a constraint or an invariant.
 */
export type Failure = "busy" | "outage" | "fault";

/** On PostgreSQL: a deadlock, a conflict, and a wait that timed out. */
const BUSY_CODES = /^(?:SQLITE_BUSY|40P01|40001|55P03)/u;
/** On PostgreSQL: bad data, a constraint, bad SQL, a size limit, a trigger's error, and a damaged page. */
const FAULT_CODES = /^(?:SQLITE_(?:CONSTRAINT|CORRUPT|ERROR|MISMATCH|TOOBIG)|22|23|42|54|P0|XX00[12])/u;

export function failureOf(error: unknown): Failure {
  if (error instanceof Unavailable) return "outage";
  const cause = driverCause(error);
  if (cause) {
    // Another server has just stored an answer under the same key. A second try finds it.
    if (BUSY_CODES.test(cause.originalCode) || cause.originalMessage.includes("StoredAnswer_pkey")) return "busy";
    return FAULT_CODES.test(cause.originalCode) ? "fault" : "outage";
  }
  // Prisma marks whatever passes through it, a lost connection included.
  return error instanceof Error && "clientVersion" in error && !isBadValue(error) ? "outage" : "fault";
}

/** Prisma could not make sense of an argument, or of what a damaged row holds. */
function isBadValue(error: Error): boolean {
  if ("code" in error && (error.code === "P2020" || error.code === "P2023")) return true;
  return ["PrismaClientValidationError", "SyntaxError", "RangeError"].includes(error.name);
}

/** One line that is safe to log: Prisma's own messages can quote a query's arguments, and so a seed. */
export function describeFailure(error: unknown): string {
  const cause = driverCause(error);
  if (cause) return `${cause.originalCode}: ${cause.originalMessage}`;
  if (!(error instanceof Error)) return String(error);
  // Its message is a page of JSON.
  const [issue] = error instanceof z.ZodError ? error.issues : [];
  if (issue) return `${issue.message}, at /${issue.path.join("/")}`;
  const lastLine = error.message.trim().split("\n").at(-1) ?? "";
  // A refused connection to a name with several addresses has a code and no message.
  return lastLine === "" && "code" in error ? String(error.code) : lastLine;
}

export function cannotOpen(cause: unknown, what = "the database that DATABASE_URL names"): Error {
  return new Error(`Cannot open ${what}: ${describeFailure(cause).replace(/\.$/u, "")}.`, { cause });
}
