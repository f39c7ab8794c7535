// Every bet, once. Placing, settling, choices, the catalogue and the simulator all read this table.
import {
  againstTheDice,
  byNumber,
  type Decision,
  depending,
  evens,
  exactFaces,
  numberBeforeSeven,
  onOwnPoint,
  onTablePoint,
  pairBeforeEasyOrSeven,
  type Part,
  sevenBeforeNumber,
  split,
  toOne,
  TRUE_ODDS,
  TRUE_ODDS_AGAINST,
  withTheDice,
} from "./decisions.js";
import { ALL_BUT_SEVEN, pointNumbers } from "./rolls.js";
import { differentPointsMade, everyTotalBeforeSeven, repeatsBeforeSeven } from "./side-bets.js";
import type { Bet, BetType, CrapsRules, Table } from "./table.js";

interface Timing {
  /** Completes "It can be placed …". */
  words: string;
  isNow: (table: Table) => boolean;
}

export interface BetDefinition extends Decision {
  name: string;
  /** The numbers that it can be put on. Without them it takes none. */
  numbers?: (rules: CrapsRules) => readonly number[];
  takesFaces?: true;
  /** It is placed without a number and moves to one, where it can be raised or not. */
  travels?: "raisable" | "fixed";
  classicOnly?: true;
  placed: Timing;
  /** Where it differs from `placed`. */
  raised?: Timing;
  /** For odds: the bet that they stand behind, and whether they are laid against its number. */
  odds?: { base: BetType; side: "taken" | "laid" };
  /** Its default on a come-out. Only a bet that has one can be called on or off; the rest always work. */
  onComeOut?: (rules: CrapsRules) => boolean;
  commissionOn?: "stake" | "win";
  staysUp?: true;
  isSideBet?: true;
  /** From then on it is played out if its seat leaves. */
  ridesOnce?: (bet: Bet, table: Table) => boolean;
  /** Why it cannot be cut or taken down while it rides. */
  locked?: string;
}

const anyTime: Timing = { words: "at any time", isNow: () => true };
const noPoint: Timing = { words: "only while no point is set", isNow: (table) => table.point === null };
const pointSet: Timing = { words: "only while a point is set", isNow: (table) => table.point !== null };
const afterSevenOut: Timing = {
  words: "only before the first roll or just after a seven-out",
  isNow: ({ lastRoll }) => lastRoll === null || lastRoll.outcome === "sevenOut",
};
const afterSeven: Timing = {
  words: "only before the first roll or just after a 7",
  isNow: ({ lastRoll }) => lastRoll === null || lastRoll.total === 7,
};

const on = (): boolean => true;
const off = (): boolean => false;
const tableHasPoint = (_: Bet, table: Table): boolean => table.point !== null;
const hasNumber = (bet: Bet): boolean => bet.number !== null;

const onPointNumber = { numbers: pointNumbers, placed: anyTime };

function oddsTaken(name: string, base: BetType): BetDefinition {
  return { name, ...onPointNumber, odds: { base, side: "taken" }, onComeOut: off, ...numberBeforeSeven(TRUE_ODDS) };
}

function oddsLaid(name: string, base: BetType): BetDefinition {
  return {
    name,
    ...onPointNumber,
    classicOnly: true,
    odds: { base, side: "laid" },
    onComeOut: on,
    ...sevenBeforeNumber(TRUE_ODDS_AGAINST),
  };
}

function oneRoll(name: string, decision: Decision): BetDefinition {
  return { name, placed: anyTime, ...decision };
}

function sideBet(name: string, placed: Timing, decision: Decision): BetDefinition {
  return {
    name,
    placed,
    isSideBet: true,
    ridesOnce: (bet) => bet.started,
    locked: "once a roll has been made on it",
    ...decision,
  };
}

const TWO: Part = { 2: 30 };
const THREE: Part = { 3: 15 };
const ELEVEN: Part = { 11: 15 };
const TWELVE: Part = { 12: 30 };
const ANY_SEVEN: Part = { 7: 4 };
const ANY_CRAPS: Part = { 2: 7, 3: 7, 12: 7 };
const HORN = [TWO, THREE, ELEVEN, TWELVE];

export const BETS: Readonly<Record<BetType, BetDefinition> & { __proto__: null }> = {
  // Without a prototype, V8 keeps this as a hash table. That is quicker to read by a key that keeps changing.
  __proto__: null,

  pass: {
    name: "pass",
    placed: noPoint,
    raised: anyTime,
    ...onTablePoint(withTheDice),
    ridesOnce: tableHasPoint,
    locked: "once the point is set",
  },
  dontPass: {
    name: "don't pass",
    classicOnly: true,
    placed: noPoint,
    ...onTablePoint(againstTheDice),
    ridesOnce: tableHasPoint,
  },
  come: {
    name: "come",
    travels: "raisable",
    placed: pointSet,
    ...onOwnPoint(withTheDice),
    ridesOnce: hasNumber,
    locked: "once it has a number",
  },
  dontCome: {
    name: "don't come",
    classicOnly: true,
    travels: "fixed",
    placed: pointSet,
    ...onOwnPoint(againstTheDice),
    ridesOnce: hasNumber,
  },
  put: {
    name: "put",
    numbers: pointNumbers,
    placed: pointSet,
    ...numberBeforeSeven(evens),
    ridesOnce: hasNumber,
    locked: "at any time",
  },

  passOdds: oddsTaken("pass odds", "pass"),
  comeOdds: oddsTaken("come odds", "come"),
  putOdds: oddsTaken("put odds", "put"),
  dontPassOdds: oddsLaid("don't pass odds", "dontPass"),
  dontComeOdds: oddsLaid("don't come odds", "dontCome"),

  place: {
    name: "place",
    ...onPointNumber,
    onComeOut: off,
    staysUp: true,
    ...numberBeforeSeven(byNumber({ 2: [11, 2], 3: [11, 4], 4: [9, 5], 5: [7, 5], 6: [7, 6] })),
  },
  buy: {
    name: "buy",
    ...onPointNumber,
    onComeOut: off,
    staysUp: true,
    commissionOn: "stake",
    ...numberBeforeSeven(TRUE_ODDS),
  },
  placeToLose: {
    name: "place-to-lose",
    ...onPointNumber,
    classicOnly: true,
    onComeOut: off,
    ...sevenBeforeNumber(byNumber({ 4: [5, 11], 5: [5, 8], 6: [4, 5] })),
  },
  lay: {
    name: "lay",
    ...onPointNumber,
    classicOnly: true,
    onComeOut: on,
    commissionOn: "win",
    ...sevenBeforeNumber(TRUE_ODDS_AGAINST),
  },
  big6: { name: "big 6", placed: anyTime, staysUp: true, ...numberBeforeSeven(evens, 6) },
  big8: { name: "big 8", placed: anyTime, staysUp: true, ...numberBeforeSeven(evens, 8) },
  hardway: {
    name: "hardway",
    numbers: () => [4, 6, 8, 10],
    placed: anyTime,
    onComeOut: (rules) => rules.hardwaysOnComeOut,
    staysUp: true,
    ...pairBeforeEasyOrSeven(byNumber({ 4: [7, 1], 6: [9, 1] })),
  },

  field: oneRoll(
    "field",
    depending(
      (_, rules) => rules.field2 * 4 + rules.field12,
      (_, rules) => split({ 2: rules.field2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: rules.field12 }),
    ),
  ),
  anySeven: oneRoll("any seven", split(ANY_SEVEN)),
  anyCraps: oneRoll("any craps", split(ANY_CRAPS)),
  two: oneRoll("two", split(TWO)),
  three: oneRoll("three", split(THREE)),
  eleven: oneRoll("eleven", split(ELEVEN)),
  twelve: oneRoll("twelve", split(TWELVE)),
  hop: { ...oneRoll("hop", exactFaces(toOne(30), toOne(15))), takesFaces: true },
  crapsEleven: oneRoll("craps-eleven", split(ANY_CRAPS, ELEVEN)),
  horn: oneRoll("horn", split(...HORN)),
  hornHigh: {
    ...oneRoll(
      "horn high",
      depending(
        (spot) => spot.number ?? 0,
        (spot) => split(...HORN, ...HORN.filter((part) => (spot.number ?? 0) in part)),
      ),
    ),
    numbers: () => [2, 3, 11, 12],
  },
  world: oneRoll("world", split(...HORN, ANY_SEVEN)),

  fire: { ...sideBet("fire", afterSevenOut, differentPointsMade({ 4: 24, 5: 249, 6: 999 })), classicOnly: true },
  small: sideBet("small", afterSeven, everyTotalBeforeSeven([2, 3, 4, 5, 6], 30)),
  tall: sideBet("tall", afterSeven, everyTotalBeforeSeven([8, 9, 10, 11, 12], 30)),
  all: sideBet("all", afterSeven, everyTotalBeforeSeven(ALL_BUT_SEVEN, 150)),
  repeater: {
    ...sideBet(
      "repeater",
      afterSeven,
      repeatsBeforeSeven(byNumber({ 2: [39, 1], 3: [49, 1], 4: [64, 1], 5: [79, 1], 6: [89, 1] })),
    ),
    numbers: () => ALL_BUT_SEVEN,
  },
};
