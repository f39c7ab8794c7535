import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";

/** Drops a byte order mark, and throws on broken bytes. */
const UTF8 = new TextDecoder("utf-8", { fatal: true });

function readText(path: string): string {
  try {
    const text = UTF8.decode(readFileSync(path));
    // UTF-16 without a byte order mark decodes without an error, with a NUL beside each letter.
    if (text.includes("\0")) throw new TypeError("It holds a NUL");
    return text;
  } catch (error) {
    const fault =
      error instanceof TypeError ? "is not UTF-8. Save it again as UTF-8" : `cannot be read (${String(error)})`;
    throw new Error(`${path} ${fault}.`, { cause: error });
  }
}

/**
 * Adds what the environment lacks from .env, also for libraries, such as PGPASSWORD.
 * An empty variable counts as lacking: Compose passes one for each that is unset.
 */
export function loadEnvFile(): void {
  const path = resolve(".env");
  if (!existsSync(path)) return;
  for (const [name, value] of Object.entries(parse(readText(path)))) process.env[name] ||= value;
}
