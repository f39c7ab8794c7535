// Asks the table's rules, before any dice are thrown, when a strategy's bet could be placed.
import { BETS } from "../../rules/craps/bets/definitions.js";
import { obstacleTo, totalRange } from "../../rules/craps/bets/limits.js";
import { callBet, explain, newBet, requireWithinLimits } from "../../rules/craps/placing.js";
import { pointNumbers } from "../../rules/craps/rolls.js";
import { type CrapsRules, emptyTable, type Spot, type Table } from "../../rules/craps/table.js";
import { Refusal } from "../../rules/refusal.js";
import type { StrategyBet } from "./language.js";
import { PLAYER } from "./seat.js";

interface Attempt {
  table: Table;
  spot: Spot;
}

/** Undefined for odds that have a multiple. */
export function smallestStake({ amount, stakes }: StrategyBet): number | undefined {
  return stakes ? Math.min(...stakes) : amount;
}

export function isWantedAt({ when }: StrategyBet, point: number | null): boolean {
  const wanted = when?.point;
  if (wanted === undefined) return true;
  if (point === null) return wanted === "off";
  return typeof wanted === "string" ? wanted === "on" : wanted.includes(point);
}

/** An empty table before its first roll, or just after the point is set. */
function tableAt(point: number | null, rules: CrapsRules): Table {
  const lastRoll: Table["lastRoll"] = point === null ? null : { dice: [], total: point, outcome: "pointSet" };
  return { ...emptyTable(rules), point, lastRoll };
}

/** Odds are tried on each number, behind whatever base the strategy could have there. */
function attemptsAt(table: Table, spot: Spot, strategy: StrategyBet[]): Attempt[] {
  const type = BETS[spot.type].odds?.base;
  if (type === undefined) return [{ table, spot }];
  const { followsPoint } = BETS[type];
  return (spot.number === null ? pointNumbers(table.rules) : [spot.number]).map((number) => {
    const bets = strategy
      .filter((base) => base.type === type && [number, "point"].includes(base.number ?? number))
      .map((base) => ({
        ...newBet("", PLAYER, { type, number: followsPoint ? null : number, faces: null }),
        amount: smallestStake(base) ?? 0,
      }));
    return { table: { ...table, bets }, spot: { ...spot, number } };
  });
}

/** Those of the points at which a bet can be placed, with null for none. If it never can, this throws the table's reason. */
export function pointsOpenTo(
  bet: StrategyBet,
  spot: Spot,
  points: (number | null)[],
  strategy: StrategyBet[],
  rules: CrapsRules,
): (number | null)[] {
  const attempts = points
    .flatMap((point) => attemptsAt(tableAt(point, rules), spot, strategy))
    .map((attempt) => ({ ...attempt, obstacle: obstacleTo(attempt.table, PLAYER, attempt.spot, undefined) }));
  const open = attempts.filter(({ obstacle }) => obstacle === undefined);
  const first = open[0] ?? attempts[0];
  if (!first) return [];
  if (first.obstacle) throw new Refusal("bet-not-allowed", explain(first.obstacle, spot, first.table));

  callBet(newBet("", PLAYER, spot), bet.call ?? null);
  const amount = smallestStake(bet);
  if (amount !== undefined) {
    // Odds above their cap are cut to fit, so only too few coins can rule them out.
    const oddsFit =
      BETS[spot.type].odds && open.some((each) => amount >= totalRange(each.table, PLAYER, each.spot).min);
    if (!oddsFit) requireWithinLimits(first.table, PLAYER, first.spot, amount);
  }
  return open.map(({ table }) => table.point);
}
