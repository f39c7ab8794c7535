// Loads a strategy's file, and tells its author where it went wrong.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { z } from "zod";
import { BetAmount } from "../../rules/craps/requests.js";
import { StrategyName } from "../strategies/language.js";
import type { Strategy } from "./index.js";

export interface StrategyFile {
  /** As the user wrote it. */
  source: string;
  url: string;
  unit: number;
}

const Exports = z.object({
  default: z.custom<Strategy>(
    (value) => typeof value === "function",
    "Expected a function, as in: export default function (table) { … }",
  ),
  name: StrategyName.optional(),
  cheapestBet: BetAmount.optional(),
});

/** The first line of the file that a stack trace names. */
function lineIn(stack: string, { url }: StrategyFile): string | undefined {
  const lines = [url, fileURLToPath(url)].map((name) => /^\d+/u.exec(stack.split(`${name}:`)[1] ?? "")?.[0]);
  return lines.find(Boolean);
}

export function failureIn(file: StrategyFile, error: unknown, when: string, stack?: string): Error {
  const line = lineIn(stack ?? (error instanceof Error ? String(error.stack) : ""), file);
  const reason = error instanceof Error ? error.message : `It threw ${inspect(error)}`;
  return new Error(`${file.source}${line ? `, line ${line}` : ""}, ${when}: ${reason}`);
}

/** The error of an import does not say where a syntax error is, but Node's own check does. */
function syntaxReport({ url }: StrategyFile): string {
  return spawnSync(process.execPath, ["--check", fileURLToPath(url)], { encoding: "utf8" }).stderr;
}

export async function loadStrategy(file: StrategyFile): Promise<z.infer<typeof Exports>> {
  const loaded: unknown = await import(file.url).catch((error: unknown) => {
    throw failureIn(file, error, "while loading", (error instanceof SyntaxError && syntaxReport(file)) || undefined);
  });
  const result = Exports.safeParse(loaded);
  if (result.success) return result.data;
  const [first] = result.error.issues.map(({ path, message }) => `export ${path.join()}: ${message}.`);
  throw new Error(`${file.source}, ${first}`);
}

/** A thread's output travels through the main thread, and would be lost if the thread were stopped first. */
export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
}
