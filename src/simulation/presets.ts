// Well-known strategies, written as anyone would write their own.
import { z } from "zod";
import { MAX_BET } from "../rules/coins.js";
import { unit as exactStake } from "../rules/craps/payouts.js";
import { CrapsRulesInput } from "../rules/craps/requests.js";
import { type StrategyBet, StrategyBets } from "./strategy.js";

export const DEFAULT_UNIT = 10;

export const PresetName = z.enum([
  "passLine",
  "passWithOdds",
  "dontPassWithOdds",
  "threePointMolly",
  "threePointDolly",
  "placeSixEight",
  "placeInside",
  "ironCross",
  "fieldMartingale",
]);
export type PresetName = z.infer<typeof PresetName>;

export const Preset = z
  .object({ name: PresetName, description: z.string(), bets: StrategyBets })
  .meta({ id: "Preset" });
type Preset = z.infer<typeof Preset>;

const USUAL_RULES = CrapsRulesInput.parse({});

/** Each stake is rounded up to one that pays exactly, as a dealer would ask: 12 on the 6, not 10. */
function placeBets(numbers: number[], unit: number): StrategyBet[] {
  return numbers.map((number) => {
    const step = exactStake({ type: "place", number, faces: null }, USUAL_RULES);
    return { type: "place", number, amount: Math.min(Math.ceil(unit / step) * step, MAX_BET), when: { point: "on" } };
  });
}

const PRESETS: Record<PresetName, { description: string; bets: (unit: number) => StrategyBet[] }> = {
  passLine: {
    description: "A pass bet on every come-out.",
    bets: (amount) => [{ type: "pass", amount }],
  },
  passWithOdds: {
    description: "A pass bet, with full odds.",
    bets: (amount) => [
      { type: "pass", amount },
      { type: "passOdds", multiple: "max" },
    ],
  },
  dontPassWithOdds: {
    description: "A don't pass bet, with full odds.",
    bets: (amount) => [
      { type: "dontPass", amount },
      { type: "dontPassOdds", multiple: "max" },
    ],
  },
  threePointMolly: {
    description: "A pass bet and up to two come bets, all with full odds.",
    bets: (amount) => [
      ...PRESETS.passWithOdds.bets(amount),
      { type: "comeOdds", multiple: "max" },
      { type: "come", amount, when: { comeBetsBelow: 2 } },
    ],
  },
  threePointDolly: {
    description: "A don't pass bet and up to two don't come bets, all with full odds.",
    bets: (amount) => [
      ...PRESETS.dontPassWithOdds.bets(amount),
      { type: "dontComeOdds", multiple: "max" },
      { type: "dontCome", amount, when: { comeBetsBelow: 2 } },
    ],
  },
  placeSixEight: {
    description: "The 6 and the 8, placed once a point is set.",
    bets: (unit) => placeBets([6, 8], unit),
  },
  placeInside: {
    description: "The 5, 6, 8 and 9, placed once a point is set.",
    bets: (unit) => placeBets([5, 6, 8, 9], unit),
  },
  ironCross: {
    description: "The 5, 6 and 8 placed, and the field, while a point is set: every total but 7 wins something.",
    bets: (amount) => [...placeBets([5, 6, 8], amount), { type: "field", amount, when: { point: "on" } }],
  },
  fieldMartingale: {
    description: "The field on every roll, doubled after a loss and reset after a win.",
    bets: (amount) => [{ type: "field", amount, afterWin: "reset", afterLoss: "double" }],
  },
};

export function presetOf(name: PresetName, unit = DEFAULT_UNIT): Preset {
  const { description, bets } = PRESETS[name];
  return { name, description, bets: bets(unit) };
}
