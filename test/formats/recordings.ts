import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startApp } from "../support/servers/app.js";
import { tamper } from "../support/servers/audit.js";
import { freshDatabaseUrl, freshFolder } from "../support/servers/database.js";

export const FORMATS = readdirSync(import.meta.dirname).filter((name) => /^\d+$/u.test(name));

const pathOf = (format, name) => join(import.meta.dirname, format, name);

/** What the release answered: the `writes` that had a key, the `reads`, and the scene's `tokens` and `games`. */
export function answersOf(format, kind) {
  const lines = readFileSync(pathOf(format, `${kind}.jsonl`), "utf8").trim();
  const [scene, ...exchanges] = lines.split("\n").map((line) => JSON.parse(line));
  return { ...scene, writes: exchanges.filter(({ key }) => key), reads: exchanges.filter(({ key }) => !key) };
}

/** The path of a copy of a recorded file, in a folder of its own. */
export function copyOf(format, name) {
  const path = join(freshFolder(), "dicehall.db");
  copyFileSync(pathOf(format, name), path);
  return path;
}

/** The URL of a new database that holds a recording. */
export async function databaseOf(format, kind) {
  if (kind === "sqlite") return `file:${copyOf(format, "database.sqlite")}`;
  const url = await freshDatabaseUrl();
  // The lines that start with a backslash are for psql alone.
  await tamper(url, readFileSync(pathOf(format, "postgresql.sql"), "utf8").replaceAll(/^\\.*$/gmu, ""));
  return url;
}

/** Today's app, a minute after the recording was made, so that its stored answers have not expired. */
export function startAfter({ recordedMs }, DATABASE_URL) {
  return startApp({ DATABASE_URL }, { nowMs: recordedMs + 60_000 });
}

/** Sends a recorded request again. */
export function repeat(app, { token, method, path, body, key }) {
  const sent = app.as(token)[method.toLowerCase()](path, body);
  return key ? sent.set("Idempotency-Key", key) : sent;
}
