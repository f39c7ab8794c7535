import { resolve } from "node:path";
import { sqlitePath } from "./core/database-url.js";

/** Says which database a URL leads to. It is safe to print, because it has no password and no options. */
export async function databaseName(url: string): Promise<string> {
  const path = sqlitePath(url);
  if (path !== undefined) return resolve(path);
  // The driver also reads these from the URL's options and from the environment. This does not connect.
  const { user, host, port, database } = new (await import("pg")).Client(url);
  return `postgresql://${user}@${host.includes(":") ? `[${host.replaceAll(/[[\]]/gu, "")}]` : host}:${port}/${database}`;
}
