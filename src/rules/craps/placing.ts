// Placing, changing and taking down bets.
import { type Purse, release, stake } from "../coins.js";
import { listOf } from "../events.js";
import { invalid, Refusal } from "../refusal.js";
import { BETS } from "./bets/definitions.js";
import { addableRange, type Obstacle, obstacleTo, type Range, totalRange } from "./bets/limits.js";
import { prepaidCommission } from "./bets/payouts.js";
import type { BetRequest } from "./requests.js";
import { baseOf, betOn, held, isRemovable, spotName } from "./bets/spots.js";
import type { Bet, Call, Spot, Table } from "./table.js";

/** The spot that a request means. `pointer` locates the request in its body. */
export function spotOf(table: Table, request: Omit<BetRequest, "amount">, pointer: string): Spot {
  const { type } = request;
  const { name, numbers, travels, takesFaces, odds } = BETS[type];
  const isBehindLine = odds !== undefined && BETS[odds.base].followsPoint === true;
  const number = request.number ?? (isBehindLine ? table.point : null);
  const faces = request.faces?.toSorted((a, b) => a - b) ?? null;
  if (number === null && numbers && !isBehindLine) {
    throw invalid(`${pointer}/number`, `A ${name} bet needs a number: one of ${listOf(numbers(table.rules))}.`);
  }
  if (number !== null && !numbers && !travels) throw invalid(`${pointer}/number`, `The ${name} bet takes no number.`);
  if (faces === null && takesFaces) throw invalid(`${pointer}/faces`, `A ${name} bet needs two faces, such as [2, 5].`);
  if (faces !== null && !takesFaces) throw invalid(`${pointer}/faces`, `The ${name} bet takes no faces.`);
  return { type, number, faces };
}

export function explain(obstacle: Obstacle, spot: Spot, table: Table): string {
  const { name, numbers, odds, placed } = BETS[spot.type];
  switch (obstacle) {
    case "notOffered":
      return `A ${table.rules.variant} table has no ${name} bet.`;
    case "wrongNumber":
      return `A ${name} bet goes on one of ${listOf(numbers?.(table.rules) ?? [])}, not on ${spot.number}.`;
    case "notTravelled":
      return `There is no ${name} bet on ${spot.number} to raise. Place a new one without a number.`;
    case "fixed":
      return `A ${name} bet cannot be placed or raised on a number. Place a new one without a number.`;
    case "started":
      return `The ${name} bet cannot be changed once a roll has been made on it.`;
    case "noBase":
      return `The ${name} need the seat's own ${odds && BETS[odds.base].name} bet, waiting on ${spot.number ?? "a point"}.`;
    case "wrongTime":
      return `The ${name} bet can be made ${placed.words}.`;
  }
}

export function requireWithinLimits(table: Table, playerId: string, spot: Spot, total: number): void {
  const { min, max } = totalRange(table, playerId, spot);
  if (total >= min && total <= max) return;
  const allowed =
    min <= max ? `it must come to between ${min} and ${max}` : `it needs ${min} to win a coin, and the limit is ${max}`;
  throw new Refusal("bet-out-of-limits", `The ${spotName(spot)} bet would come to ${total}: ${allowed}.`, { min, max });
}

function requireRemovable(bet: Bet, table: Table): void {
  if (isRemovable(bet, table)) return;
  throw new Refusal("bet-locked", `The ${spotName(bet)} bet cannot be cut or taken down ${BETS[bet.type].locked}.`);
}

/** Commission is always on the whole bet, so a change pays or returns the difference. */
function setAmount(table: Table, bet: Bet, amount: number, purse: Purse): void {
  const commission = prepaidCommission(bet, amount, table.rules);
  const change = amount + commission - held(bet);
  if (change > 0) stake(purse, change);
  else release(purse, -change, 0);
  bet.amount = amount;
  bet.commission = commission;
}

export function newBet(id: string, playerId: string, { type, number, faces }: Spot): Bet {
  return {
    id,
    playerId,
    type,
    number,
    faces,
    amount: 0,
    commission: 0,
    call: null,
    progress: BETS[type].isSideBet ? [] : null,
    started: false,
  };
}

function startOrRaise(table: Table, playerId: string, spot: Spot, amount: number, purse: Purse): Bet {
  const existing = betOn(table, playerId, spot);
  const bet = existing ?? newBet(`bet_${table.betCount + 1}`, playerId, spot);
  setAmount(table, bet, bet.amount + amount, purse);
  if (!existing) {
    table.betCount++;
    table.bets.push(bet);
  }
  return bet;
}

/** Starts a bet on a spot, or adds to the seat's bet there. */
export function addToSpot(table: Table, playerId: string, spot: Spot, amount: number, purse: Purse): Bet {
  const existing = betOn(table, playerId, spot);
  const obstacle = obstacleTo(table, playerId, spot, existing);
  if (obstacle) throw new Refusal("bet-not-allowed", explain(obstacle, spot, table));
  requireWithinLimits(table, playerId, spot, (existing?.amount ?? 0) + amount);
  return startOrRaise(table, playerId, spot, amount, purse);
}

/** Adds the most within `wanted` that the table and the purse allow. Where addToSpot would refuse, it adds nothing. */
export function addWhatFits(table: Table, playerId: string, spot: Spot, wanted: Range, purse: Purse): Bet | undefined {
  const allowed = addableRange(table, playerId, spot, purse);
  if (!allowed || wanted.max < allowed.min || wanted.min > allowed.max) return undefined;
  return startOrRaise(table, playerId, spot, Math.min(wanted.max, allowed.max), purse);
}

export function callBet(bet: Bet, call: Call | null): void {
  if (call !== null && !BETS[bet.type].onComeOut) {
    throw new Refusal("bet-not-allowed", `The ${spotName(bet)} bet is always on: it cannot be called on or off.`);
  }
  bet.call = call;
}

/** Cuts a bet to `amount`, or with 0 takes it down. Returns its odds bet, if that had to be reduced too. */
export function cutBet(table: Table, bet: Bet, amount: number, purse: Purse): Bet | undefined {
  requireRemovable(bet, table);
  const odds = table.bets.find(
    (other) => BETS[other.type].odds?.base === bet.type && baseOf(table, other.playerId, other) === bet,
  );
  if (amount === 0) returnBet(table, bet, purse);
  else {
    requireWithinLimits(table, bet.playerId, bet, amount);
    setAmount(table, bet, amount, purse);
  }
  if (!odds) return undefined;
  const { min, max } = totalRange(table, odds.playerId, odds);
  if (odds.amount <= max) return undefined;
  if (max < min) returnBet(table, odds, purse);
  else setAmount(table, odds, max, purse);
  return odds;
}

export function returnBet(table: Table, bet: Bet, purse: Purse): void {
  table.bets.splice(table.bets.indexOf(bet), 1);
  release(purse, held(bet), 0);
}
