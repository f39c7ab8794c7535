// Whether coins can go on a spot now, and how many.
import { canStake, MAX_BET, portion, type Purse } from "../../coins.js";
import { BETS } from "./definitions.js";
import { TRUE_ODDS } from "./decisions.js";
import { prepaidCommission, smallestWinningStake } from "./payouts.js";
import { ways } from "../rolls.js";
import { baseOf, betOn, held, isOffered } from "./spots.js";
import type { Bet, CrapsRules, Spot, Table } from "../table.js";

export interface Range {
  min: number;
  max: number;
}

/** Why no coins can go on a spot. A code, because choices and the simulator ask too often to build a message. */
export type Obstacle = "notOffered" | "wrongNumber" | "notTravelled" | "fixed" | "started" | "noBase" | "wrongTime";

export function obstacleTo(
  table: Table,
  playerId: string,
  spot: Spot,
  existing: Bet | undefined,
): Obstacle | undefined {
  const { numbers, travels, odds, placed, raised, isSideBet } = BETS[spot.type];
  if (!isOffered(spot.type, table.rules)) return "notOffered";
  if (spot.number !== null) {
    if (travels === "fixed") return "fixed";
    if (travels && !existing) return "notTravelled";
    if (numbers && !numbers(table.rules).includes(spot.number)) return "wrongNumber";
  }
  if (isSideBet && existing?.started) return "started";
  if (odds && (spot.number === null || !baseOf(table, playerId, spot))) return "noBase";
  return ((existing && raised) ?? placed).isNow(table) ? undefined : "wrongTime";
}

/** The stake of odds that are so many times their base. */
export function oddsStake(spot: Spot, base: number, multiple: CrapsRules["odds"]): number {
  // Under "3-4-5" the multiple equals the number of ways to roll the point: 3 for a 4, 5 for a 6.
  const coins = base * (multiple === "3-4-5" ? ways(spot.number ?? 7) : multiple);
  // On the don't side the multiple is that of the win, and so allows a larger stake.
  return Math.min(MAX_BET, BETS[spot.type].odds?.side === "laid" ? portion(coins, TRUE_ODDS(spot.number)) : coins);
}

/** The least and the most that a bet on this spot may come to. */
export function totalRange(table: Table, playerId: string, spot: Spot): Range {
  const { rules } = table;
  const { odds } = BETS[spot.type];
  const smallest = smallestWinningStake(spot, rules);
  if (!odds) return { min: Math.max(smallest, rules.minBet), max: rules.maxBet };
  return { min: smallest, max: oddsStake(spot, baseOf(table, playerId, spot)?.amount ?? 0, rules.odds) };
}

/** The least and the most that a seat can add to a spot now, within its balance. Undefined if it can add nothing. */
export function addableRange(table: Table, playerId: string, spot: Spot, purse: Purse): Range | undefined {
  const existing = betOn(table, playerId, spot);
  if (obstacleTo(table, playerId, spot, existing)) return undefined;
  const amount = existing?.amount ?? 0;
  const paid = existing ? held(existing) : 0;
  const affords = (total: number): boolean =>
    canStake(purse, total + prepaidCommission(spot, total, table.rules) - paid);
  const range = totalRange(table, playerId, spot);
  const min = Math.max(range.min, amount + 1);
  const max = Math.min(range.max, amount + purse.balance);
  const affordable = largest(min, max, affords);
  return affordable < min ? undefined : { min: min - amount, max: affordable - amount };
}

/** A commission grows in steps, so the most that a balance covers is found by binary search. Below `low` if none fits. */
function largest(low: number, high: number, fits: (value: number) => boolean): number {
  if (high < low || fits(high)) return high;
  const middle = Math.floor((low + high) / 2);
  return fits(middle) ? largest(middle + 1, high - 1, fits) : largest(low, middle - 1, fits);
}
