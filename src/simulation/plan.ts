// Turns a request into what sessions follow, and refuses any bet that could never be placed.
import { inCoins } from "../rules/coins.js";
import { BETS } from "../rules/craps/bet-definitions.js";
import { obstacleTo, totalRange } from "../rules/craps/limits.js";
import { prepaidCommission } from "../rules/craps/payouts.js";
import { callBet, explain, newBet, requireWithinLimits, spotOf } from "../rules/craps/placing.js";
import { pointNumbers } from "../rules/craps/rolls.js";
import { spotName } from "../rules/craps/spots.js";
import { type CrapsRules, emptyTable, type Spot, type Table } from "../rules/craps/table.js";
import { invalid, Refusal } from "../rules/refusal.js";
import { conditionsHold, type PlannedBet, PLAYER } from "./betting.js";
import { randomSeed } from "./dice.js";
import { presetOf } from "./presets.js";
import type { SimulationRequest } from "./request.js";
import type { StrategyBet } from "./strategy.js";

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

function plannedBet(bet: StrategyBet, rules: CrapsRules, pointer: string): PlannedBet {
  requireFittingFields(bet, pointer);
  const { odds } = BETS[bet.type];
  // Odds need no number here: without one they go behind every base.
  const spot = spotOf(emptyTable(rules), odds ? { ...bet, number: bet.number ?? 0 } : bet, pointer);
  return {
    spot: { ...spot, number: bet.number ?? null },
    base: odds?.base ?? null,
    amount: bet.amount ?? 0,
    multiple: bet.multiple ?? null,
    call: bet.call ?? null,
    point: bet.when?.point ?? null,
    comeBetsBelow: bet.when?.comeBetsBelow ?? null,
    afterWin: bet.afterWin ?? "reset",
    afterLoss: bet.afterLoss ?? "reset",
    maxAmount: Math.min(bet.maxAmount ?? rules.maxBet, rules.maxBet),
  };
}

/** An empty table before its first roll, and one just after each point is set. */
function everyPoint(rules: CrapsRules): Table[] {
  const withPoint = (point: number): Table => ({
    ...emptyTable(rules),
    point,
    lastRoll: { dice: [], total: point, outcome: "pointSet" },
  });
  return [emptyTable(rules), ...pointNumbers(rules).map(withPoint)];
}

/** Each way of trying a bet at a table: for odds, behind each base that the strategy could have there. */
function attemptsAt(table: Table, bet: PlannedBet, all: PlannedBet[]): { table: Table; spot: Spot }[] {
  const { base, spot } = bet;
  if (base === null) return [{ table, spot }];
  const { followsPoint } = BETS[base];
  const numbers = spot.number === null ? pointNumbers(table.rules) : [spot.number];
  return numbers.map((number) => {
    const bases = all
      .filter((other) => other.spot.type === base && (other.spot.number ?? number) === number)
      .map((other) => ({
        ...newBet("", PLAYER, { ...other.spot, number: followsPoint ? null : number }),
        amount: other.amount,
      }));
    return { table: { ...table, bets: bases }, spot: { ...spot, number } };
  });
}

/** Throws what the table would say to a bet that it never takes. */
function requirePlaceable(bet: PlannedBet, all: PlannedBet[], rules: CrapsRules): void {
  const attempts = everyPoint(rules)
    .filter((table) => conditionsHold(bet, table))
    .flatMap((table) => attemptsAt(table, bet, all))
    .map(({ table, spot }) => ({ table, spot, obstacle: obstacleTo(table, PLAYER, spot, undefined) }));
  const open = attempts.filter(({ obstacle }) => obstacle === undefined);
  const { table, spot, obstacle } = open[0] ?? attempts[0] ?? {};
  if (!table || !spot) throw new Refusal("bet-not-allowed", `A ${rules.variant} table never has such a point.`);
  if (obstacle) throw new Refusal("bet-not-allowed", explain(obstacle, obstacle === "noBase" ? bet.spot : spot, table));

  callBet(newBet("", PLAYER, spot), bet.call);
  if (bet.multiple !== null) return;
  // Odds above their cap are cut to fit, so only too few coins can rule them out.
  const fits = bet.base !== null && open.some((each) => bet.amount >= totalRange(each.table, PLAYER, each.spot).min);
  if (!fits) requireWithinLimits(table, PLAYER, spot, bet.amount);
}

export function planOf(request: SimulationRequest): Plan {
  const { rules, strategy, bankroll, sessions, rolls } = request;
  const { preset, unit } = strategy;
  const written = preset ? presetOf(preset, unit).bets : (strategy.bets ?? []);
  const pointerTo = (index: number): string => (preset ? "/strategy" : `/strategy/bets/${index}`);
  const bets = written.map((bet, index) => plannedBet(bet, rules, pointerTo(index)));

  for (const [index, bet] of bets.entries()) {
    try {
      requirePlaceable(bet, bets, rules);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw invalid(pointerTo(index), `The strategy can never place its ${spotName(bet.spot)} bet. ${error.message}`);
    }
  }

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
  const { seed = randomSeed(), stopWin = Infinity, stopLoss = Infinity } = request;
  return { rules, bets, cheapestBet, bankroll, sessions, rolls, seed, stopWin, stopLoss };
}
