import { openSqliteFile } from "../../src/store/sqlite/file.js";
import { atEnd } from "../support/servers/database.js";

/** Another program's connection to a server's SQLite file. */
export function openFile({ databaseUrl }) {
  const file = openSqliteFile(databaseUrl.slice("file:".length), { waitMs: 20_000 });
  atEnd(() => file.close());
  return file;
}

/** The whole JSON lines that a launched server has logged so far. */
export function logOf({ output }) {
  const lines = output.stdout.split("\n").slice(0, -1);
  return lines.filter((line) => !line.startsWith("Dicehall is ready")).map((line) => JSON.parse(line));
}

export function requestLinesOf(server) {
  return logOf(server).filter((line) => "requestId" in line);
}
