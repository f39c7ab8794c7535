// Reads the options of `dicehall simulate`.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { z } from "zod";
import { valueOfText } from "../../http/views/text-values.js";
import { BetAmount } from "../../rules/craps/requests.js";
import { SessionOptions } from "../../simulation/request.js";

const MAX_WORKERS = 256;

type NumberOption =
  | "unit"
  | "bankroll"
  | "sessions"
  | "rolls"
  | "shooters"
  | "seed"
  | "stopWin"
  | "stopLoss"
  | "workers";
export type SimulateOptions = Partial<Record<NumberOption | "dice" | "chart", string>> & {
  rules?: string[];
  trace?: true;
  json?: true;
};

const ChartFile = z
  .string()
  .refine((file) => extname(file).toLowerCase() === ".svg", "The chart is an SVG, so its name must end in .svg")
  .refine((file) => existsSync(dirname(file)) && statSync(dirname(file)).isDirectory(), "Its folder does not exist");

const Options = SessionOptions.safeExtend({
  unit: BetAmount.optional(),
  workers: z.int().min(1).max(MAX_WORKERS).optional(),
  chart: ChartFile.optional(),
});
export type Options = z.infer<typeof Options>;

export function checked<T>(schema: z.ZodType<T>, value: unknown, locate: (path: string[]) => string): T {
  const result = schema.safeParse(value, {
    error: ({ code, expected }) =>
      code === "invalid_type" && (expected === "number" || expected === "int") ? "Expected a whole number" : undefined,
  });
  if (result.success) return result.data;
  const [first] = result.error.issues.map(({ path, message }) => `${locate(path.map(String))}: ${message}.`);
  throw new Error(first);
}

function typed(fields: [name: string, text?: string][]): Record<string, unknown> {
  return Object.fromEntries(fields.map(([name, text]) => [name, text === undefined ? undefined : valueOfText(text)]));
}

function flagAt([option = "", ...rest]: string[]): string {
  if (option === "dice" && rest.length > 0) return `--dice, at roll ${Number(rest[0]) + 1}`;
  return [`--${option.replaceAll(/[A-Z]/gu, (letter) => `-${letter.toLowerCase()}`)}`, ...rest].join(" ");
}

function rulesIn(lists: string[]): Record<string, unknown> {
  return typed(
    lists
      .flatMap((list) => list.split(","))
      .map((rule) => {
        const [name = "", ...value] = rule.split("=");
        return [name.trim(), value.join("=").trim()];
      }),
  );
}

/** Faces are taken in pairs whatever stands between them, so that `4-3,2-2` and the API's JSON both work. */
function diceIn(source: string): number[][] {
  const text = existsSync(source) && statSync(source).isFile() ? readFileSync(source, "utf8") : source;
  if (/[^\d\s,[\]-]/u.test(text)) throw new Error("--dice: Expected rolls such as 4-3,2-2, or a file that holds them.");
  const faces = text.match(/\d+/gu)?.map(Number) ?? [];
  if (faces.length % 2 === 1) throw new Error("--dice: Each roll needs two faces, as in 4-3,2-2.");
  return Array.from({ length: faces.length / 2 }, (_, roll) => faces.slice(2 * roll, 2 * roll + 2));
}

export function optionsOf(given: SimulateOptions): Options {
  const { rules = [], dice, chart, trace, json: _, ...numbers } = given;
  const others = { rules: rulesIn(rules), dice: dice === undefined ? undefined : diceIn(dice), chart, trace };
  return checked(Options, { ...typed(Object.entries(numbers)), ...others }, flagAt);
}
