// What betting and one roll do to a part of a strategy. It is found by playing them, with the real rules.
import { MAX_FUNDED_BALANCE, type Purse } from "../../rules/coins.js";
import { BETS } from "../../rules/craps/bets/definitions.js";
import { newBet } from "../../rules/craps/placing.js";
import type { Roll } from "../../rules/craps/rolls.js";
import { settleRoll } from "../../rules/craps/settling.js";
import { held } from "../../rules/craps/bets/spots.js";
import { type Bet, emptyTable, type RollOutcome, type Settlement, type Table } from "../../rules/craps/table.js";
import type { Change } from "../results/expectation.js";
import { DataBettor } from "../strategies/betting.js";
import { type KeptBet, keptBet } from "../strategies/progress.js";

/** More than any strategy can put on the table. */
const PLENTY = 10 * MAX_FUNDED_BALANCE;

/** A part between rolls. */
export interface State {
  table: Table;
  bets: KeptBet[];
}

export interface Position extends State {
  /** By `indexOf` a roll. */
  steps: (Step | undefined)[];
}

export interface Step {
  next: Position;
  /** With this balance, every bet is made in full. */
  needs: number;
  wagered: number;
  net: number;
  inPlay: number;
  outcome: RollOutcome;
  settlements: Settlement[];
  changes: Change[];
  /** How often it was taken since the last count. */
  times: number;
}

/** No bet tells 2-5 from 5-2, so there are 21 rolls. */
export const DIFFERENT_ROLLS = 21;

export function indexOf({ low, high }: Roll): number {
  return ((high * (high - 1)) >> 1) + low - 1;
}

/** For two steps from the same position. */
export function areAlike(one: Step, other: Step): boolean {
  return (
    one.next === other.next &&
    one.outcome === other.outcome &&
    JSON.stringify(one.settlements) === JSON.stringify(other.settlements)
  );
}

// A copy by spreading has another hidden class in V8, and a mixture of classes slows all the rules that read them.
export function copyOfBet(bet: Bet): Bet {
  return Object.assign(newBet(bet.id, bet.playerId, bet), bet);
}

export function copyOf({ table, bets }: State): State {
  return {
    table: Object.assign(emptyTable(table.rules), table, { bets: table.bets.map(copyOfBet) }),
    bets: bets.map((bet) => Object.assign(keptBet(bet.planned), bet)),
  };
}

/** States with the same key play alike from here on. The last roll matters only for when a bet may be placed. */
export function keyOf({ table, bets }: State): string {
  return JSON.stringify([
    table.point,
    table.bets.map((bet) => [bet.type, bet.number, bet.faces, bet.amount, bet.call, bet.progress, bet.started]),
    bets.map((bet) => [bet.stake, bet.step, bet.wins, bet.wasWanted, BETS[bet.planned.spot.type].placed.isNow(table)]),
  ]);
}

/** Notes how far its balance ever fell. */
class DeepPurse implements Purse {
  inPlay = 0;
  lowest = PLENTY;
  private coins = PLENTY;

  get balance(): number {
    return this.coins;
  }

  set balance(coins: number) {
    this.coins = coins;
    this.lowest = Math.min(this.lowest, coins);
  }
}

/** V8 keeps a number as a float once it has been large, and such floats would slow every sum that they join. */
function compact(coins: number): number {
  return coins === (coins | 0) ? coins | 0 : coins;
}

function sum<T>(items: T[], coinsOf: (item: T) => number): number {
  return compact(items.reduce((coins, item) => coins + coinsOf(item), 0));
}

export function stepFrom(from: State, roll: Roll, positionOf: (state: State) => Position): Step {
  const state = copyOf(from);
  const { table } = state;
  const { point } = table;
  const purse = new DeepPurse();
  const changes: Change[] = [];
  const bettor = new DataBettor({ table, purse, onChange: (change) => changes.push(change) }, state.bets);
  bettor.bet();
  const needs = compact(PLENTY - purse.lowest);
  const result = settleRoll(table, roll, () => purse);
  bettor.learn(result, point);
  const { outcome, settlements } = result;
  return {
    next: positionOf(state),
    needs,
    wagered: sum(settlements, ({ amount }) => amount),
    net: sum(settlements, ({ net }) => net),
    inPlay: sum(table.bets, held),
    outcome,
    settlements,
    changes,
    times: 0,
  };
}
