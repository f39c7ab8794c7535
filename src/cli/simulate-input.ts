// Reads the arguments and strategy files of `dicehall simulate`.
import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { valueOfText } from "../http/views/text-values.js";
import { BetAmount } from "../rules/craps/requests.js";
import { Refusal } from "../rules/refusal.js";
import { type Plan, planOf } from "../simulation/plan.js";
import { PresetName } from "../simulation/presets.js";
import { SimulationRequest, Strategy } from "../simulation/request.js";
import { printable } from "./words.js";

const MAX_WORKERS = 256;

type NumberOption = "unit" | "bankroll" | "sessions" | "rolls" | "seed" | "stopWin" | "stopLoss" | "workers";
export type SimulateOptions = Partial<Record<NumberOption, string>> & { rules?: string[]; json?: true };

const Options = SimulationRequest.omit({ strategy: true }).extend({ unit: BetAmount.optional() });
const Workers = z.object({ workers: z.int().min(1).max(MAX_WORKERS).optional() });

/** Drops a byte order mark, and refuses broken bytes. */
const UTF8 = new TextDecoder("utf-8", { fatal: true });

function typed(fields: [name: string, text?: string][]): Record<string, unknown> {
  return Object.fromEntries(fields.map(([name, text]) => [name, text === undefined ? undefined : valueOfText(text)]));
}

function checked<T>(schema: z.ZodType<T>, value: unknown, locate: (path: string[]) => string): T {
  const result = schema.safeParse(value, {
    error: ({ code, expected }) =>
      code === "invalid_type" && (expected === "number" || expected === "int") ? "Expected a whole number" : undefined,
  });
  if (result.success) return result.data;
  const [first] = result.error.issues.map(({ path, message }) => `${locate(path.map(String))}: ${message}.`);
  throw new Error(printable(first ?? ""));
}

function flagAt([option = "", ...rest]: string[]): string {
  return [`--${option.replaceAll(/[A-Z]/gu, (letter) => `-${letter.toLowerCase()}`)}`, ...rest].join(" ");
}

function placeIn(file: string, path: string[]): string {
  return path.length > 0 ? `${file}, at ${path.join("/")}` : file;
}

function readJson(file: string): unknown {
  if (!existsSync(file))
    throw new Error(
      printable(`${file} is neither a file nor a preset. The presets are ${PresetName.options.join(", ")}.`),
    );
  try {
    return JSON.parse(UTF8.decode(readFileSync(file)));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(printable(`${file} cannot be read as JSON in UTF-8: ${reason}.`), { cause: error });
  }
}

function strategyAt(source: string, unit: number | undefined): Strategy {
  const preset = PresetName.safeParse(source).data;
  if (preset) return { preset, unit };
  const strategy = checked(Strategy, readJson(source), (path) => placeIn(source, path));
  return strategy.preset ? { unit, ...strategy } : strategy;
}

/** A refusal points into a request, where the user has a file or a preset's name. */
function planAt(source: string, request: SimulationRequest): Plan {
  try {
    return planOf(request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const path = error.facts.errors?.[0]?.pointer.split("/").slice(2) ?? [];
    throw new Error(printable(`${placeIn(source, path)}: ${error.message}`), { cause: error });
  }
}

export function workersOf({ workers }: SimulateOptions): number | undefined {
  return checked(Workers, typed([["workers", workers]]), flagAt).workers;
}

/** All are checked before any is run. */
export function plansFor(sources: string[], options: SimulateOptions): { name: string; plan: Plan }[] {
  if (sources.length === 0)
    throw new Error(`Name at least one strategy: a JSON file, or one of ${PresetName.options.join(", ")}.`);
  const { rules = [], json: _, workers: __, ...numbers } = options;
  const ruleFields = rules
    .flatMap((list) => list.split(","))
    .map((rule): [string, string] => {
      const [name = "", ...value] = rule.split("=");
      return [name.trim(), value.join("=").trim()];
    });
  const { unit, ...shared } = checked(Options, { ...typed(Object.entries(numbers)), rules: typed(ruleFields) }, flagAt);

  const strategies = sources.map((source) => ({ source, strategy: strategyAt(source, unit) }));
  if (unit !== undefined && !strategies.some(({ strategy }) => strategy.preset && strategy.unit === unit))
    throw new Error("--unit sets the stake of presets, and no strategy here would use it.");
  return strategies.map(({ source, strategy }) => ({
    name: strategy.name ?? source,
    plan: planAt(source, { ...shared, strategy }),
  }));
}
