// Well-known strategies, written as anyone would write their own.
import { z } from "zod";
import { MAX_BET } from "../../rules/coins.js";
import { unit as exactStake } from "../../rules/craps/bets/payouts.js";
import { CrapsRulesInput } from "../../rules/craps/requests.js";
import { ALL_BUT_SEVEN } from "../../rules/craps/rolls.js";
import { type Progression, type StrategyBet, StrategyBets } from "./language.js";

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
  "passPlaceSixEight",
  "pressAndRegress",
  "hammerLock",
  "diceDoctor",
  "squeezePlay",
  "doubleTap",
]);
export type PresetName = z.infer<typeof PresetName>;

export const Preset = z
  .object({ name: PresetName, description: z.string(), bets: StrategyBets })
  .meta({ id: "Preset" });
type Preset = z.infer<typeof Preset>;

const USUAL_RULES = CrapsRulesInput.parse({});

const INSIDE = [5, 6, 8, 9];

function coins(amount: number): number {
  return Math.min(Math.ceil(amount), MAX_BET);
}

/** The smallest place bet that pays exactly: 6 on the 6 and 8, and 5 on the others. */
function placeStep(number: number): number {
  return exactStake({ type: "place", number, faces: null }, USUAL_RULES);
}

/** Each stake is rounded up to one that pays exactly, as a dealer would ask: 12 on the 6, not 10. */
function placeBets(numbers: number[], unit: number): StrategyBet[] {
  return numbers.map((number) => {
    const step = placeStep(number);
    return { type: "place", number, amount: coins(Math.ceil(unit / step) * step), when: { point: "on" } };
  });
}

/** Systems count in units, where a unit on the 6 or 8 is six coins for every five on the other numbers. */
function placeUnits(units: number, number: number, unit: number): number {
  return coins(units * Math.ceil(unit / placeStep(5)) * placeStep(number));
}

function ladders(numbers: number[], rungs: number[], afterWin: Progression, unit: number): StrategyBet[] {
  return numbers.map((number) => ({
    type: "place",
    number,
    stakes: rungs.map((units) => placeUnits(units, number, unit)),
    when: { point: "on" },
    afterWin,
  }));
}

/** Place bets for as long as the shooter has made so many place wins. */
function stage(wins: { min?: number; max?: number }, numbers: number[], units: number, unit: number): StrategyBet[] {
  return numbers.map((number) => ({
    type: "place",
    number,
    amount: placeUnits(units, number, unit),
    when: { point: "on", shooterWins: { ...wins, of: ["place"] } },
  }));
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
    bets: (unit) => placeBets(INSIDE, unit),
  },
  ironCross: {
    description: "The 5, 6 and 8 placed, and the field, while a point is set: every total but 7 wins something.",
    bets: (amount) => [...placeBets([5, 6, 8], amount), { type: "field", amount, when: { point: "on" } }],
  },
  fieldMartingale: {
    description: "The field on every roll, doubled after a loss and reset after a win.",
    bets: (amount) => [{ type: "field", amount, afterWin: "reset", afterLoss: "double" }],
  },
  passPlaceSixEight: {
    description: "A pass bet, and the 6 and the 8 placed while another number is the point.",
    bets: (amount) => [
      { type: "pass", amount },
      ...[6, 8].map((number): StrategyBet => ({
        type: "place",
        number,
        amount: placeUnits(1, number, amount),
        when: { point: ALL_BUT_SEVEN.filter((point) => point !== number) },
        takeDown: true,
      })),
    ],
  },
  pressAndRegress: {
    description:
      "The 6 and the 8, placed once a point is set. Each is doubled after a win, and goes back after the next.",
    bets: (unit) => ladders([6, 8], [1, 2], "cycle", unit),
  },
  hammerLock: {
    description:
      "Pass and don't pass, laying six units. Two units on the 6 and 8; after the shooter's first place win, one on the 5, 6, 8 and 9; after the second, none.",
    bets: (amount) => [
      { type: "pass", amount },
      { type: "dontPass", amount },
      ...[...stage({ max: 0 }, [6, 8], 2, amount), ...stage({ min: 1, max: 1 }, INSIDE, 1, amount)].map((bet) => ({
        ...bet,
        takeDown: true,
      })),
      { type: "dontPassOdds", amount: coins(6 * amount) },
    ],
  },
  diceDoctor: {
    description: "The field on every roll. Wins climb a ladder from 1 to 15 units, and a loss goes back to its foot.",
    bets: (unit) => [
      {
        type: "field",
        stakes: [1, 2, 1.5, 3, 2.5, 5, 3.5, 7, 5, 10, 7.5, 15].map((units) => coins(units * unit)),
        afterWin: "next",
      },
    ],
  },
  squeezePlay: {
    description:
      "Three units on the 5, 6, 8 and 9. The shooter's first place win adds two on the 4 and 10, the second takes the inside to four, and the third brings all six to two.",
    bets: (unit) => [
      ...stage({ max: 1 }, INSIDE, 3, unit),
      ...stage({ min: 2, max: 2 }, INSIDE, 4, unit),
      ...stage({ min: 3 }, INSIDE, 2, unit),
      ...stage({ min: 1 }, [4, 10], 2, unit),
    ],
  },
  doubleTap: {
    description:
      "All six numbers, placed once a point is set. Each one's wins take it through 1, 2, 4, 1, 2 and 4 units, and then it stays at 1.",
    bets: (unit) => ladders([4, 5, 6, 8, 9, 10], [1, 2, 4, 1, 2, 4, 1], "next", unit),
  },
};

export function presetOf(name: PresetName, unit = DEFAULT_UNIT): Preset {
  const { description, bets } = PRESETS[name];
  return { name, description, bets: bets(unit) };
}
