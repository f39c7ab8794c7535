import { z } from "zod";

function rule(error: string): { error: string; abort: true } {
  return { error, abort: true };
}

/** A file's path is taken literally, so whatever another tool would read as a part of a URL is refused. */
export const DatabaseUrl = z
  .string()
  .trim()
  .regex(/^(?:file:(?!:memory:)|postgres(?:ql)?:\/\/)./u, rule("must be file:<path> or postgresql://…"))
  .regex(/^(?!file:.*\?)/u, rule("must be file:<path> with no options. Remove the ? and all that follows it"))
  .regex(
    /^(?!file:\/\/(?!\/))/u,
    rule("must be file:./relative/path or file:///absolute/path, because a name after two slashes is a host"),
  )
  .regex(
    /^(?!file:\/\/.*%[\da-f]{2})/iu,
    rule("must be file:/absolute/path, with each character written as itself and not as a % escape"),
  );

/** The file that a DATABASE_URL names, or undefined for PostgreSQL. */
export function sqlitePath(url: string): string | undefined {
  return url.startsWith("file:") ? url.replace(/^file:(?:\/\/(?=\/))?/u, "") : undefined;
}
