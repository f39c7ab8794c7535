// SQLite reports a damaged page without saying in which file, and a command may have several open.
import { describeFailure } from "../core/failures.js";
import { findDamage, SqliteError } from "./file.js";

export class DamagedFile extends Error {
  constructor(
    readonly path: string,
    readonly finding: string,
  ) {
    super(`${path} is damaged (${finding}). Run "dicehall restore <backup> --force" to replace it.`);
  }
}

/** The error, and those that it was made from. */
function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error];
}

export function damagedFileIn(error: unknown): DamagedFile | undefined {
  return causesOf(error).find((cause) => cause instanceof DamagedFile);
}

/** Prisma and the commit queue pass SQLite's code on in their own ways, which `describeFailure` knows. */
function findingOf(error: unknown): string | undefined {
  const direct = SqliteError.safeParse(error).data;
  const words = direct ? `${direct.sqliteCodeName}: ${direct.message}` : describeFailure(error);
  return /^SQLITE_CORRUPT\w*: (.*)/u.exec(words)?.[1];
}

/** For the failure of work on one file. Any failure but damage is returned as it is. */
export function namingDamage(path: string, error: unknown): unknown {
  const finding = causesOf(error).map(findingOf).find(Boolean);
  return damagedFileIn(error) ?? (finding === undefined ? error : new DamagedFile(path, finding));
}

/** Reads every page. */
export async function requireSound(path: string): Promise<void> {
  const finding = await findDamage(path).catch((error: unknown) => Promise.reject(namingDamage(path, error)));
  if (finding !== undefined) throw new DamagedFile(path, finding);
}
