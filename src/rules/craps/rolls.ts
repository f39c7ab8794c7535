import type { CrapsRules, RollOutcome } from "./table.js";

export interface Roll {
  readonly dice: number[];
  readonly total: number;
  readonly low: number;
  readonly high: number;
}

export function rollOf(first: number, second: number): Roll {
  return { dice: [first, second], total: first + second, low: Math.min(first, second), high: Math.max(first, second) };
}

const FACES = [1, 2, 3, 4, 5, 6];
/** The 36 equally likely rolls. */
export const ROLLS: readonly Roll[] = FACES.flatMap((first) => FACES.map((second) => rollOf(first, second)));

export const ALL_BUT_SEVEN: readonly number[] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const CLASSIC_POINTS: readonly number[] = [4, 5, 6, 8, 9, 10];

export function pointNumbers(rules: CrapsRules): readonly number[] {
  return rules.variant === "classic" ? CLASSIC_POINTS : ALL_BUT_SEVEN;
}

/** How many of the 36 rolls make a total. */
export function ways(total: number): number {
  return 6 - Math.abs(total - 7);
}

/** What a total means to someone whose point is `point`: the table, or a come bet with its own. */
export function outcomeOf(total: number, point: number | null, rules: CrapsRules): RollOutcome {
  if (point !== null) {
    if (total === point) return "pointMade";
    return total === 7 ? "sevenOut" : "none";
  }
  if (total === 7) return "natural";
  if (rules.variant === "crapless" || (total >= 4 && total <= 10)) return "pointSet";
  return total === 11 ? "natural" : "craps";
}

export function pointAfter(outcome: RollOutcome, total: number, point: number | null): number | null {
  if (outcome === "pointSet") return total;
  return outcome === "none" ? point : null;
}
