import { z } from "zod";
import { Refusal } from "./refusal.js";

export const MAX_BET = 1_000_000_000;
/** The most that one bet or stake wins at once: nothing pays more than 1000 to 1. */
export const MAX_WIN = 1000 * MAX_BET;
export const MAX_FUNDED_BALANCE = 1_000_000_000_000;
/** Above this an account takes no new bet, so that no run of wins can exceed Number.MAX_SAFE_INTEGER. */
const MAX_BETTING_BALANCE = 1_000_000_000_000_000;

export const Coins = z.int().min(0);
/** The coins of one bet or stake. */
export const Staked = Coins.max(MAX_BET);
export const Won = Coins.max(MAX_WIN);

/** An account's coins while an action is decided. */
export interface Purse {
  balance: number;
  inPlay: number;
}

/** "Pays `win` for every `per` staked." */
export interface Ratio {
  readonly win: number;
  readonly per: number;
}

/** The one place where coins are rounded: down, to a whole coin. */
export function portion(coins: number, { win, per }: Ratio): number {
  const product = coins * win;
  return (product - (product % per)) / per;
}

export function canStake(purse: Purse, coins: number): boolean {
  return coins <= purse.balance && purse.balance <= MAX_BETTING_BALANCE;
}

/** Moves coins from the balance to the table. */
export function stake(purse: Purse, coins: number): void {
  if (!canStake(purse, coins)) throw cannotStake(purse, coins);
  purse.balance -= coins;
  purse.inPlay += coins;
}

function cannotStake({ balance }: Purse, required: number): Refusal {
  return required > balance
    ? new Refusal("insufficient-funds", `That needs ${inCoins(required)}, and the balance is ${balance}.`, {
        balance,
        required,
      })
    : new Refusal(
        "limit-exceeded",
        `An account above ${MAX_BETTING_BALANCE} coins takes no more bets. Use another account.`,
      );
}

/** Moves coins back from the table, with what they won or lost. */
export function release(purse: Purse, coins: number, net: number): void {
  purse.inPlay -= coins;
  purse.balance += coins + net;
}

export function inCoins(count: number): string {
  return count === 1 ? "1 coin" : `${count} coins`;
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
