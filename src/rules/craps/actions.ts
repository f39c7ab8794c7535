// The actions of craps.
import { z } from "zod";
import { onlyOwnSeat } from "../action.js";
import { seated } from "../game.js";
import { Refusal } from "../refusal.js";
import { endGame } from "../seats.js";
import { timeOf } from "../time.js";
import { shooterOf, throwDice } from "./dealer.js";
import { addToSpot, callBet, cutBet, spotOf } from "./placing.js";
import { betRecord, type CrapsAction } from "./play.js";
import type { BetRequest } from "./requests.js";
import type { Bet, Call, RollOutcome } from "./table.js";

export const WagerOutcome = z.enum(["win", "lose", "quit"]);

export function requireRollCount({ game, play }: CrapsAction, ifRollCount: number | undefined): void {
  if (ifRollCount === undefined || ifRollCount === play.rollCount) return;
  throw new Refusal("stale-version", `ifRollCount is ${ifRollCount}, but rollCount is ${play.rollCount}.`, {
    version: game.version,
  });
}

function requireBettingOver({ play, context }: CrapsAction): void {
  if (play.rules.betSeconds === 0 || play.rollableMs === null || context.nowMs >= play.rollableMs) return;
  const rollableAt = timeOf(play.rollableMs);
  throw new Refusal("betting-open", `The table is taking bets. The dice can be rolled from ${rollableAt}.`, {
    rollableAt,
  });
}

function actForOnlyOwnSeat(action: CrapsAction): string {
  action.actingSeat = onlyOwnSeat(action.game, action.context);
  return action.actingSeat.playerId;
}

function report(action: CrapsAction, bet: Bet): void {
  action.emit({ type: action.play.bets.includes(bet) ? "betChanged" : "betRemoved", bet: betRecord(bet, action.play) });
}

export function placeBets(action: CrapsAction, requests: readonly BetRequest[]): void {
  const { play } = action;
  const playerId = actForOnlyOwnSeat(action);
  const purse = action.purse(playerId);
  requests.forEach((request, index) => {
    const bet = addToSpot(play, playerId, spotOf(play, request, `/bets/${index}`), request.amount, purse);
    if (request.call !== undefined) callBet(bet, request.call);
    action.emit({ type: bet.amount === request.amount ? "betPlaced" : "betChanged", bet: betRecord(bet, play) });
  });
}

/** `amount` is the new total, and 0 takes the bet down. */
export function changeBet(
  action: CrapsAction,
  betId: string,
  change: { amount?: number | undefined; call?: Call | null | undefined },
): void {
  const { play } = action;
  const bet = play.bets.find(({ id }) => id === betId);
  if (!bet) throw new Refusal("not-found", "There is no open bet with that id. It may have been decided.");
  action.actingSeat = action.ownSeats().find((seat) => seat.playerId === bet.playerId);
  if (!action.actingSeat) throw new Refusal("forbidden", "That bet belongs to another seat.");

  const purse = action.purse(bet.playerId);
  const { amount = bet.amount, call = bet.call } = change;
  callBet(bet, call);
  if (amount > bet.amount) addToSpot(play, bet.playerId, bet, amount - bet.amount, purse);
  const odds = amount < bet.amount ? cutBet(play, bet, amount, purse) : undefined;
  report(action, bet);
  if (odds) report(action, odds);
}

export function roll(action: CrapsAction, bets: readonly BetRequest[]): void {
  // Checked first, because a table with no seats has no shooter.
  action.ownSeats();
  action.takeTurn(shooterOf(action.game));
  requireBettingOver(action);
  if (bets.length > 0) placeBets(action, bets);
  throwDice(action);
}

/** The classic game: one pass bet, rolled until it is decided. */
export function wager(action: CrapsAction, amount: number): void {
  const { game, play } = action;
  action.ownSeats();
  if (seated(game).length > 1 || play.point !== null || play.bets.length > 0) {
    throw new Refusal(
      "table-not-clear",
      "A wager needs a table with one player, no point and no open bet. Use /bets and /rolls at this table.",
    );
  }
  actForOnlyOwnSeat(action);
  if (amount === 0) {
    endGame(action, "quit");
    return;
  }
  requireBettingOver(action);
  placeBets(action, [{ type: "pass", amount }]);
  while (play.bets.length > 0) throwDice(action);
}

export function wagerOutcome(amount: number, lastOutcome: RollOutcome | undefined): z.infer<typeof WagerOutcome> {
  if (amount === 0) return "quit";
  return lastOutcome === "natural" || lastOutcome === "pointMade" ? "win" : "lose";
}
