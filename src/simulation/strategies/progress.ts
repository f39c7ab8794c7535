// What a strategy of data remembers from roll to roll: each bet's stake, and the shooter's wins.
import { haveSameFaces } from "../../rules/craps/bets/spots.js";
import type { Settlement, Spot } from "../../rules/craps/table.js";
import type { Progression } from "./language.js";
import type { PlannedBet } from "./planning.js";

export interface KeptBet {
  planned: PlannedBet;
  stake: number;
  /** Its place in the list of stakes. */
  step: number;
  /** This shooter's wins that count for its condition. */
  wins: number;
  /** Whether its conditions held before the last roll. Kept up only for a bet that comes down when they end. */
  wasWanted: boolean;
}

export function keptBet(planned: PlannedBet): KeptBet {
  return { planned, stake: planned.stakes[0] ?? 0, step: 0, wins: 0, wasWanted: false };
}

/** A come bet is still the strategy's come bet after it has travelled, and odds without a number are all its odds. */
export function covers(spot: Spot, bet: Spot, number = spot.number): boolean {
  return spot.type === bet.type && (spot.number === null || number === bet.number) && haveSameFaces(spot, bet);
}

export function dependsOnResults({ planned: { afterWin, afterLoss, shooterWins } }: KeptBet): boolean {
  return afterWin !== "reset" || afterLoss !== "reset" || shooterWins !== null;
}

function stepTo(bet: KeptBet, step: number): void {
  const stake = bet.planned.stakes[step];
  // Beyond either end of the list, it stays where it is.
  if (stake === undefined) return;
  bet.step = step;
  bet.stake = stake;
}

function move(bet: KeptBet, progression: Progression): void {
  const { stakes, smallestStake, maxAmount } = bet.planned;
  switch (progression) {
    case "keep":
      return;
    case "reset":
      return stepTo(bet, 0);
    case "next":
      return stepTo(bet, bet.step + 1);
    case "cycle":
      return stepTo(bet, (bet.step + 1) % stakes.length);
    case "back":
      return stepTo(bet, bet.step - 1);
    case "press":
    case "double":
      bet.stake = Math.min(bet.stake + (progression === "press" ? smallestStake : bet.stake), maxAmount);
  }
}

/** `point` is the one that the roll was made with. */
export function progress(bet: KeptBet, settlement: Settlement, point: number | null): void {
  if (settlement.outcome === "push") return;
  const { spot, isOnPoint, shooterWins, afterWin, afterLoss } = bet.planned;
  const isWin = settlement.outcome === "win";
  if (covers(spot, settlement, isOnPoint ? point : spot.number)) move(bet, isWin ? afterWin : afterLoss);
  if (isWin && shooterWins?.of.includes(settlement.type)) bet.wins++;
}

/** A bet that came down after enough wins did not lose on the seven-out, but its ladder is over all the same. */
export function startShooter(bet: KeptBet): void {
  const { takeDown, shooterWins } = bet.planned;
  if (takeDown && shooterWins && bet.wins > shooterWins.max) stepTo(bet, 0);
  bet.wins = 0;
}
