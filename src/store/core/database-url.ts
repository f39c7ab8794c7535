/** The file that a DATABASE_URL names, or undefined for PostgreSQL. */
export function sqlitePath(url: string): string | undefined {
  return url.startsWith("file:") ? url.replace(/^file:(?:\/\/(?=\/))?/u, "") : undefined;
}
