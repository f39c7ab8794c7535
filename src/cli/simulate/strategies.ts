// Reads the strategies that `dicehall simulate` is given: presets, JSON files and code.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Refusal } from "../../rules/refusal.js";
import { loadStrategy } from "../../simulation/code/loading.js";
import { type Plan, planOf, planWith } from "../../simulation/plan.js";
import { Strategy } from "../../simulation/request.js";
import { DEFAULT_UNIT, PresetName } from "../../simulation/strategies/presets.js";
import { checked, type Options } from "./options.js";

const CODE_FILE = /\.[cm]?[jt]s$/iu;

/** Drops a byte order mark, and refuses broken bytes. */
const UTF8 = new TextDecoder("utf-8", { fatal: true });

interface Entry {
  name: string;
  plan: Plan;
  usesUnit: boolean;
}

function placeIn(file: string, path: string[]): string {
  return path.length > 0 ? `${file}, at ${path.join("/")}` : file;
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(UTF8.decode(readFileSync(file)));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`${file} cannot be read as JSON in UTF-8: ${reason}.`, { cause: error });
  }
}

function dataEntry(source: string, written: Strategy, options: Options): Entry {
  const strategy = written.preset ? { unit: options.unit, ...written } : written;
  const usesUnit = written.preset !== undefined && strategy.unit === options.unit;
  return { name: strategy.name ?? source, plan: planOf({ ...options, strategy }), usesUnit };
}

async function codeEntry(source: string, options: Options): Promise<Entry> {
  // The real path is the one that stack traces name.
  const code = { source, url: pathToFileURL(realpathSync(source)).href, unit: options.unit ?? DEFAULT_UNIT };
  const { name = source, cheapestBet = options.rules.minBet } = await loadStrategy(code);
  return { name, plan: planWith({ bets: [], code, cheapestBet }, options), usesUnit: true };
}

async function entryAt(source: string, options: Options): Promise<Entry> {
  const preset = PresetName.safeParse(source).data;
  if (preset) return dataEntry(source, { preset }, options);
  if (!existsSync(source))
    throw new Error(`${source} is neither a file nor a preset. The presets are ${PresetName.options.join(", ")}.`);
  if (CODE_FILE.test(source)) return codeEntry(source, options);
  const written = checked(Strategy, readJson(source), (path) => placeIn(source, path));
  return dataEntry(source, written, options);
}

/** A refusal points into a request, where the user has a file or a preset's name. */
function located(error: unknown, source: string): unknown {
  if (!(error instanceof Refusal)) return error;
  const path = error.facts.errors?.[0]?.pointer.split("/").slice(2) ?? [];
  return new Error(`${placeIn(source, path)}: ${error.message}`, { cause: error });
}

/** All are checked before any is run. */
export async function entriesFor(sources: string[], options: Options): Promise<[Entry, ...Entry[]]> {
  const entries: Entry[] = [];
  for (const source of sources) {
    try {
      entries.push(await entryAt(source, options));
    } catch (error) {
      throw located(error, source);
    }
  }
  const [first, ...others] = entries;
  if (!first)
    throw new Error(`Name at least one strategy: a .json or .mjs file, or one of ${PresetName.options.join(", ")}.`);
  if (options.unit !== undefined && !entries.some(({ usesUnit }) => usesUnit))
    throw new Error("--unit sets the stake of presets and code, and no strategy here would use it.");
  return [first, ...others];
}
