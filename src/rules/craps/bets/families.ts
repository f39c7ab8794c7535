// What defines a bet, and the parts that the entries of definitions.ts share.
import {
  type Decision,
  evens,
  numberBeforeSeven,
  sevenBeforeNumber,
  TRUE_ODDS,
  TRUE_ODDS_AGAINST,
} from "./decisions.js";
import { pointNumbers } from "../rolls.js";
import { Bet, BetType, CrapsRules, type Spot, Table } from "../table.js";

interface Timing {
  /** Completes "It can be placed …". */
  words: string;
  isNow: (table: Table) => boolean;
}

type BetGroup = "Line bets" | "Odds" | "On a number" | "Hardways" | "On the next roll" | "Side bets";
type Describe = BetDefinition["describe"];

export interface BetDefinition extends Decision {
  name: string;
  group: BetGroup;
  /** When it wins and loses, for someone who has never played. `n` is its number as text. */
  describe: (n: string, spot: Spot) => string;
  /** The numbers that it can be put on. Without them it takes none. */
  numbers?: (rules: CrapsRules) => readonly number[];
  takesFaces?: true;
  /** It is placed without a number and moves to one, where it can be raised or not. */
  travels?: "raisable" | "fixed";
  classicOnly?: true;
  placed: Timing;
  /** When it can be raised, if that differs from `placed`. */
  raised?: Timing;
  /** For odds: the bet that they stand behind, and whether they are laid against its number. */
  odds?: { base: BetType; side: "taken" | "laid" };
  /** Its default on a come-out. Only a bet that has one can be called on or off; the rest always work. */
  onComeOut?: (rules: CrapsRules) => boolean;
  commissionOn?: "stake" | "win";
  staysUp?: true;
  isSideBet?: true;
  /** Once this is true the bet rides: if its player leaves, it is played out instead of returned. */
  ridesOnce?: (bet: Bet, table: Table) => boolean;
  /** Why it cannot be cut or taken down while it rides. */
  locked?: string;
}

export const anyTime: Timing = { words: "at any time", isNow: () => true };
export const noPoint: Timing = { words: "only while no point is set", isNow: (table) => table.point === null };
export const pointSet: Timing = { words: "only while a point is set", isNow: (table) => table.point !== null };
export const afterSevenOut: Timing = {
  words: "only before the first roll or just after a seven-out",
  isNow: ({ lastRoll }) => lastRoll === null || lastRoll.outcome === "sevenOut",
};
export const afterSeven: Timing = {
  words: "only before the first roll or just after a 7",
  isNow: ({ lastRoll }) => lastRoll === null || lastRoll.total === 7,
};

export const on = (): boolean => true;
export const off = (): boolean => false;
export const tableHasPoint = (_: Bet, table: Table): boolean => table.point !== null;
export const hasNumber = (bet: Bet): boolean => bet.number !== null;

export const beforeSeven: Describe = (n) => `Wins if ${n} is rolled before a 7.`;
export const sevenFirst: Describe = (n) => `Wins if a 7 is rolled before ${n}.`;

export const onPointNumber = { group: "On a number", numbers: pointNumbers, placed: anyTime } as const;

export function oddsTaken(name: string, base: BetType): BetDefinition {
  return {
    name,
    ...onPointNumber,
    group: "Odds",
    describe: beforeSeven,
    odds: { base, side: "taken" },
    onComeOut: off,
    ...numberBeforeSeven(TRUE_ODDS),
  };
}

export function oddsLaid(name: string, base: BetType): BetDefinition {
  return {
    name,
    ...onPointNumber,
    group: "Odds",
    describe: sevenFirst,
    classicOnly: true,
    odds: { base, side: "laid" },
    onComeOut: on,
    ...sevenBeforeNumber(TRUE_ODDS_AGAINST),
  };
}

export function big(number: number): BetDefinition {
  return {
    name: `big ${number}`,
    group: "On a number",
    describe: (_, spot) => beforeSeven(String(number), spot),
    placed: anyTime,
    staysUp: true,
    ...numberBeforeSeven(evens, number),
  };
}

export function oneRoll(name: string, winsOn: string, decision: Decision): BetDefinition {
  return {
    name,
    group: "On the next roll",
    describe: () => `Wins if the next roll is ${winsOn}.`,
    placed: anyTime,
    ...decision,
  };
}

export function sideBet(name: string, describe: Describe, placed: Timing, decision: Decision): BetDefinition {
  return {
    name,
    group: "Side bets",
    describe,
    placed,
    isSideBet: true,
    ridesOnce: (bet) => bet.started,
    locked: "once a roll has been made on it",
    ...decision,
  };
}
