// The simulated player's place at the table, which strategies of data and of code both bet from.
import type { Purse } from "../../rules/coins.js";
import { addToSpot, cutBet } from "../../rules/craps/placing.js";
import type { RollResult } from "../../rules/craps/settling.js";
import { rides } from "../../rules/craps/bets/spots.js";
import type { Bet, Table } from "../../rules/craps/table.js";
import type { Change } from "../results/expectation.js";

export const PLAYER = "simulated";

export interface Seat {
  table: Table;
  purse: Purse;
  onChange: (change: Change) => void;
}

/** A strategy at work in one session. */
export interface Bettor {
  /** Before a roll. False ends the session instead. */
  bet(): boolean;
  /** After a roll, which was made with that point. */
  learn(result: RollResult, point: number | null): void;
}

/** Brings a bet to a new total, or with 0 takes it down. */
export function resize({ table, purse, onChange }: Seat, bet: Bet, amount: number): void {
  const before = bet.amount;
  if (amount > before) addToSpot(table, PLAYER, bet, amount - before, purse);
  else cutBet(table, bet, amount, purse);
  const { type, number, faces } = bet;
  if (rides(bet, table)) onChange({ spot: { type, number, faces }, point: table.point, before, after: amount });
}
