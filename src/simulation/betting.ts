// How a strategy bets. It only asks: the table's own rules say what is allowed, and move the coins.
import type { Purse } from "../rules/coins.js";
import { addableRange, oddsStake } from "../rules/craps/limits.js";
import { addToSpot, callBet, cutBet } from "../rules/craps/placing.js";
import { betOn, isOn, pointOf, rides } from "../rules/craps/spots.js";
import type { BetType, Settlement, Spot, Table } from "../rules/craps/table.js";
import type { Conditions, Progression, StrategyBet } from "./strategy.js";

export const PLAYER = "simulated";

/** A strategy's bet with every default filled in. */
export interface PlannedBet {
  spot: Spot;
  /** For odds, the bet that they stand behind. */
  base: BetType | null;
  /** 0 for odds that have a multiple. */
  amount: number;
  multiple: NonNullable<StrategyBet["multiple"]> | null;
  call: "on" | null;
  point: NonNullable<Conditions["point"]> | null;
  comeBetsBelow: number | null;
  afterWin: Progression;
  afterLoss: Progression;
  maxAmount: number;
}

/** A strategy's bet, with the stake that its wins and losses have brought it to. */
export interface KeptBet {
  planned: PlannedBet;
  stake: number;
}

function pointSuits(wanted: PlannedBet["point"], point: number | null): boolean {
  if (wanted === null) return true;
  if (point === null) return wanted === "off";
  return typeof wanted === "string" ? wanted === "on" : wanted.includes(point);
}

function comeBetsOn({ bets }: Table): number {
  return bets.reduce((count, { type }) => (type === "come" || type === "dontCome" ? count + 1 : count), 0);
}

export function conditionsHold({ point, comeBetsBelow }: PlannedBet, table: Table): boolean {
  return pointSuits(point, table.point) && (comeBetsBelow === null || comeBetsOn(table) < comeBetsBelow);
}

/** Adds as many of `coins` as the table and the purse allow, unless that is fewer than `least`. */
function add(table: Table, purse: Purse, spot: Spot, call: "on" | null, least: number, coins: number): void {
  const range = addableRange(table, PLAYER, spot, purse);
  if (!range || coins < range.min || range.max < least) return;
  const bet = addToSpot(table, PLAYER, spot, Math.min(coins, range.max), purse);
  if (call !== null) callBet(bet, call);
}

function keepUpBet(table: Table, purse: Purse, { planned: { spot, call, amount }, stake }: KeptBet): void {
  const bet = betOn(table, PLAYER, spot);
  if (!bet) add(table, purse, spot, call, amount, stake);
  else if (bet.amount === stake || rides(bet, table)) return;
  else if (bet.amount < stake) add(table, purse, spot, call, 1, stake - bet.amount);
  else cutBet(table, bet, stake, purse);
}

function keepUpOdds(table: Table, purse: Purse, planned: PlannedBet): void {
  const { multiple, amount, call } = planned;
  for (const base of table.bets) {
    if (base.type !== planned.base) continue;
    const number = pointOf(base, table);
    if (number === null || number !== (planned.spot.number ?? number)) continue;
    const spot = { type: planned.spot.type, number, faces: null };
    const stake =
      multiple === null ? amount : oddsStake(spot, base.amount, multiple === "max" ? table.rules.odds : multiple);
    const missing = stake - (betOn(table, PLAYER, spot)?.amount ?? 0);
    if (missing > 0) add(table, purse, spot, call, 1, missing);
  }
}

/** Before a roll: brings each bet whose conditions hold to its stake. */
export function keepUp(table: Table, purse: Purse, bets: KeptBet[]): void {
  for (const bet of bets) {
    if (!conditionsHold(bet.planned, table)) continue;
    if (bet.planned.base === null) keepUpBet(table, purse, bet);
    else keepUpOdds(table, purse, bet.planned);
  }
}

function stakeAfter(progression: Progression, { planned, stake }: KeptBet): number {
  switch (progression) {
    case "reset":
      return planned.amount;
    case "keep":
      return stake;
    case "press":
      return Math.min(stake + planned.amount, planned.maxAmount);
    case "double":
      return Math.min(stake * 2, planned.maxAmount);
  }
}

/** After a roll: moves on the stake of each bet that was won or lost. */
export function progress(bets: KeptBet[], settlement: Settlement): void {
  if (settlement.outcome === "push") return;
  for (const bet of bets) {
    const { spot, afterWin, afterLoss } = bet.planned;
    if (spot.type !== settlement.type) continue;
    // A come bet is still the strategy's come bet after it has travelled to a number.
    if (isOn(settlement, { type: spot.type, number: spot.number ?? settlement.number, faces: spot.faces }))
      bet.stake = stakeAfter(settlement.outcome === "win" ? afterWin : afterLoss, bet);
  }
}
