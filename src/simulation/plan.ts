// Turns a request into what sessions follow, and refuses any bet that could never be placed.
import { inCoins } from "../rules/coins.js";
import { BETS } from "../rules/craps/bet-definitions.js";
import { prepaidCommission } from "../rules/craps/payouts.js";
import { spotOf } from "../rules/craps/placing.js";
import { spotName } from "../rules/craps/spots.js";
import { type CrapsRules, emptyTable } from "../rules/craps/table.js";
import { invalid, Refusal } from "../rules/refusal.js";
import type { PlannedBet } from "./betting.js";
import { randomSeed } from "./dice.js";
import { pointsOpenTo } from "./placeable.js";
import { presetOf } from "./presets.js";
import type { SimulationRequest } from "./request.js";
import type { StrategyBet } from "./strategy.js";

const NEVER = Number.MAX_SAFE_INTEGER;

export interface Plan {
  rules: CrapsRules;
  bets: PlannedBet[];
  /** With fewer coins than this, a session can make no bet. */
  cheapestBet: number;
  bankroll: number;
  sessions: number;
  rolls: number;
  seed: number;
  stopWin: number;
  stopLoss: number;
}

function requireFittingFields(bet: StrategyBet, pointer: string): void {
  const { name, odds } = BETS[bet.type];
  if (odds) {
    if ((bet.amount === undefined) === (bet.multiple === undefined))
      throw invalid(pointer, `The ${name} need either an amount or a multiple.`);
    const extra = (["afterWin", "afterLoss", "maxAmount"] as const).find((field) => bet[field] !== undefined);
    if (extra) throw invalid(`${pointer}/${extra}`, `Odds take no ${extra}. With a multiple, they follow their base.`);
    return;
  }
  if (bet.multiple !== undefined) throw invalid(`${pointer}/multiple`, "Only odds take a multiple. Give an amount.");
  if (bet.amount === undefined) throw invalid(`${pointer}/amount`, `The ${name} bet needs an amount.`);
  if (bet.amount > (bet.maxAmount ?? bet.amount))
    throw invalid(`${pointer}/maxAmount`, "maxAmount must not be below amount.");
}

function plannedBet(bet: StrategyBet, strategy: StrategyBet[], rules: CrapsRules, pointer: string): PlannedBet {
  requireFittingFields(bet, pointer);
  const { type, number = null } = bet;
  const { odds } = BETS[type];
  // Odds need no number here: without one they go behind every base.
  const { faces } = spotOf(emptyTable(rules), odds ? { ...bet, number: 0 } : bet, pointer);
  const spot = { type, number, faces };
  let points: (number | null)[];
  try {
    points = pointsOpenTo(bet, spot, strategy, rules);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw invalid(pointer, `The strategy can never place its ${spotName(spot)} bet. ${error.message}`);
  }
  return {
    spot,
    base: odds?.base ?? null,
    amount: bet.amount ?? 0,
    multiple: bet.multiple ?? null,
    call: bet.call ?? null,
    placeableAt: Array.from({ length: 13 }, (_, index) => points.includes(index || null)),
    comeBetsBelow: bet.when?.comeBetsBelow ?? null,
    afterWin: bet.afterWin ?? "reset",
    afterLoss: bet.afterLoss ?? "reset",
    maxAmount: Math.min(bet.maxAmount ?? rules.maxBet, rules.maxBet),
  };
}

export function planOf(request: SimulationRequest): Plan {
  const { rules, strategy, bankroll, sessions, rolls } = request;
  const { preset, unit } = strategy;
  const written = preset ? presetOf(preset, unit).bets : (strategy.bets ?? []);
  const bets = written.map((bet, index) =>
    plannedBet(bet, written, rules, preset ? "/strategy" : `/strategy/bets/${index}`),
  );

  const cheapestBet = Math.min(
    ...bets
      .filter(({ base }) => base === null)
      .map(({ spot, amount }) => amount + prepaidCommission(spot, amount, rules)),
  );
  if (cheapestBet > bankroll) {
    throw invalid(
      "/bankroll",
      `The strategy can never place a bet: its cheapest needs ${inCoins(cheapestBet)}, and the bankroll is ${bankroll}.`,
    );
  }
  const { seed = randomSeed(), stopWin = NEVER, stopLoss = NEVER } = request;
  return { rules, bets, cheapestBet, bankroll, sessions, rolls, seed, stopWin, stopLoss };
}
