// How a strategy bets. The real craps rules validate each bet and move the coins.
import type { Purse } from "../rules/coins.js";
import { oddsStake, type Range } from "../rules/craps/limits.js";
import { addWhatFits, callBet, cutBet } from "../rules/craps/placing.js";
import { betOn, haveSameFaces, pointOf, rides } from "../rules/craps/spots.js";
import type { BetType, Settlement, Spot, Table } from "../rules/craps/table.js";
import type { Progression, StrategyBet } from "./strategy.js";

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
  /** Whether its conditions and the table allow it at each point. Index 0 is for no point. */
  placeableAt: boolean[];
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

function comeBetsOn({ bets }: Table): number {
  return bets.reduce((count, { type }) => (type === "come" || type === "dontCome" ? count + 1 : count), 0);
}

function conditionsHold({ placeableAt, comeBetsBelow }: PlannedBet, table: Table): boolean {
  return placeableAt[table.point ?? 0] === true && (comeBetsBelow === null || comeBetsOn(table) < comeBetsBelow);
}

function add(table: Table, purse: Purse, spot: Spot, call: "on" | null, wanted: Range): void {
  const bet = addWhatFits(table, PLAYER, spot, wanted, purse);
  if (bet && call !== null) callBet(bet, call);
}

/** A new bet needs its starting amount. If the balance covers that but not the current stake, all of it is bet. */
function replenishBet(table: Table, purse: Purse, { planned: { spot, call, amount }, stake }: KeptBet): void {
  const bet = betOn(table, PLAYER, spot);
  if (!bet) add(table, purse, spot, call, { min: amount, max: stake });
  else if (bet.amount === stake || rides(bet, table)) return;
  else if (bet.amount < stake) add(table, purse, spot, call, { min: 1, max: stake - bet.amount });
  else cutBet(table, bet, stake, purse);
}

/** Puts odds behind each base that waits on a number and has none. */
function replenishOdds(table: Table, purse: Purse, planned: PlannedBet): void {
  const { multiple, amount, call } = planned;
  for (const base of table.bets) {
    if (base.type !== planned.base) continue;
    const number = pointOf(base, table);
    if (number === null || number !== (planned.spot.number ?? number)) continue;
    const spot = { type: planned.spot.type, number, faces: null };
    if (betOn(table, PLAYER, spot)) continue;
    const stake =
      multiple === null ? amount : oddsStake(spot, base.amount, multiple === "max" ? table.rules.odds : multiple);
    add(table, purse, spot, call, { min: 1, max: stake });
  }
}

/** Before a roll: brings each bet whose conditions hold to its stake. */
export function replenishBets(table: Table, purse: Purse, bets: KeptBet[]): void {
  for (const bet of bets) {
    if (!conditionsHold(bet.planned, table)) continue;
    if (bet.planned.base === null) replenishBet(table, purse, bet);
    else replenishOdds(table, purse, bet.planned);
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

/** After a roll: updates the stake of each bet that was won or lost. */
export function progress(bets: KeptBet[], settlement: Settlement): void {
  if (settlement.outcome === "push") return;
  for (const bet of bets) {
    const { spot, afterWin, afterLoss } = bet.planned;
    // A come bet is still the strategy's come bet after it has travelled to a number.
    if (
      spot.type === settlement.type &&
      (spot.number === null || spot.number === settlement.number) &&
      haveSameFaces(spot, settlement)
    )
      bet.stake = stakeAfter(settlement.outcome === "win" ? afterWin : afterLoss, bet);
  }
}
