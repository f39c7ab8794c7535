import { readFileSync, writeFileSync } from "node:fs";

/** Checks that a file, by its path from the project's root, holds this text. With --write, makes it so. */
export function checkOrWrite(path, text, source) {
  const file = new URL(`../${path}`, import.meta.url);
  if (process.argv.includes("--write")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") === text) console.log(`${path} matches ${source}.`);
  else {
    console.error(`${path} differs from ${source}. Run: npm run generate`);
    process.exitCode = 1;
  }
}
