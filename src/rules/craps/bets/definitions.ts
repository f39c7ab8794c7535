// The definition of every bet. Placing, settling, choices, the catalogue and the simulator all read this table.
import {
  afterSeven,
  afterSevenOut,
  anyTime,
  beforeSeven,
  type BetDefinition,
  big,
  hasNumber,
  noPoint,
  oddsLaid,
  oddsTaken,
  off,
  on,
  oneRoll,
  onPointNumber,
  pointSet,
  sevenFirst,
  sideBet,
  tableHasPoint,
} from "./families.js";
import {
  againstTheDice,
  byNumber,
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
import { ALL_BUT_SEVEN, pointNumbers, ways } from "../rolls.js";
import { differentPointsMade, everyTotalBeforeSeven, repeatsBeforeSeven } from "./side-bets.js";
import type { BetType } from "../table.js";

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
    group: "Line bets",
    describe: () => "Wins on a come-out natural, or if the point is rolled again before a 7.",
    placed: noPoint,
    raised: anyTime,
    ...onTablePoint(withTheDice),
    ridesOnce: tableHasPoint,
    locked: "once the point is set",
  },
  dontPass: {
    name: "don't pass",
    group: "Line bets",
    describe: () => "Wins on a come-out 2 or 3, or if a 7 is rolled before the point.",
    classicOnly: true,
    placed: noPoint,
    ...onTablePoint(againstTheDice),
    ridesOnce: tableHasPoint,
  },
  come: {
    name: "come",
    group: "Line bets",
    describe: (n, spot) =>
      spot.number === null ? "A pass bet with a point of its own, which the next roll sets." : beforeSeven(n, spot),
    travels: "raisable",
    placed: pointSet,
    ...onOwnPoint(withTheDice),
    ridesOnce: hasNumber,
    locked: "once it has a number",
  },
  dontCome: {
    name: "don't come",
    group: "Line bets",
    describe: (n, spot) =>
      spot.number === null
        ? "A don't pass bet with a point of its own, which the next roll sets."
        : sevenFirst(n, spot),
    classicOnly: true,
    travels: "fixed",
    placed: pointSet,
    ...onOwnPoint(againstTheDice),
    ridesOnce: hasNumber,
  },
  put: {
    name: "put",
    group: "On a number",
    describe: beforeSeven,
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
    describe: beforeSeven,
    ...onPointNumber,
    onComeOut: off,
    staysUp: true,
    ...numberBeforeSeven(byNumber({ 2: [11, 2], 3: [11, 4], 4: [9, 5], 5: [7, 5], 6: [7, 6] })),
  },
  buy: {
    name: "buy",
    describe: beforeSeven,
    ...onPointNumber,
    onComeOut: off,
    staysUp: true,
    commissionOn: "stake",
    ...numberBeforeSeven(TRUE_ODDS),
  },
  placeToLose: {
    name: "place-to-lose",
    describe: sevenFirst,
    ...onPointNumber,
    classicOnly: true,
    onComeOut: off,
    ...sevenBeforeNumber(byNumber({ 4: [5, 11], 5: [5, 8], 6: [4, 5] })),
  },
  lay: {
    name: "lay",
    describe: sevenFirst,
    ...onPointNumber,
    classicOnly: true,
    onComeOut: on,
    commissionOn: "win",
    ...sevenBeforeNumber(TRUE_ODDS_AGAINST),
  },
  big6: big(6),
  big8: big(8),
  hardway: {
    name: "hardway",
    group: "Hardways",
    describe: (n) => `Wins if ${n} is rolled as a pair, before a 7 or any other ${n}.`,
    numbers: () => [4, 6, 8, 10],
    placed: anyTime,
    onComeOut: (rules) => rules.hardwaysOnComeOut,
    staysUp: true,
    ...pairBeforeEasyOrSeven(byNumber({ 4: [7, 1], 6: [9, 1] })),
  },

  field: oneRoll(
    "field",
    "2, 3, 4, 9, 10, 11 or 12",
    depending(
      (_, rules) => rules.field2 * 4 + rules.field12,
      (_, rules) => split({ 2: rules.field2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: rules.field12 }),
    ),
  ),
  anySeven: oneRoll("any seven", "7", split(ANY_SEVEN)),
  anyCraps: oneRoll("any craps", "2, 3 or 12", split(ANY_CRAPS)),
  two: oneRoll("two", "2", split(TWO)),
  three: oneRoll("three", "3", split(THREE)),
  eleven: oneRoll("eleven", "11", split(ELEVEN)),
  twelve: oneRoll("twelve", "12", split(TWELVE)),
  hop: { ...oneRoll("hop", "exactly these two faces", exactFaces(toOne(30), toOne(15))), takesFaces: true },
  crapsEleven: oneRoll("craps-eleven", "2, 3, 11 or 12", split(ANY_CRAPS, ELEVEN)),
  horn: oneRoll("horn", "2, 3, 11 or 12", split(...HORN)),
  hornHigh: {
    ...oneRoll(
      "horn high",
      "2, 3, 11 or 12, with a double share on its own number",
      depending(
        (spot) => spot.number ?? 0,
        (spot) => split(...HORN, ...HORN.filter((part) => (spot.number ?? 0) in part)),
      ),
    ),
    numbers: () => [2, 3, 11, 12],
  },
  world: oneRoll("world", "2, 3, 11 or 12; a 7 returns the stake", split(...HORN, ANY_SEVEN)),

  fire: {
    ...sideBet(
      "fire",
      () => "Wins if the shooter makes at least four different points.",
      afterSevenOut,
      differentPointsMade({ 4: 24, 5: 249, 6: 999 }),
    ),
    classicOnly: true,
  },
  small: sideBet(
    "small",
    () => "Wins if 2, 3, 4, 5 and 6 are all rolled before a 7.",
    afterSeven,
    everyTotalBeforeSeven([2, 3, 4, 5, 6], 30),
  ),
  tall: sideBet(
    "tall",
    () => "Wins if 8, 9, 10, 11 and 12 are all rolled before a 7.",
    afterSeven,
    everyTotalBeforeSeven([8, 9, 10, 11, 12], 30),
  ),
  all: sideBet(
    "all",
    () => "Wins if all ten other totals are rolled before a 7.",
    afterSeven,
    everyTotalBeforeSeven(ALL_BUT_SEVEN, 150),
  ),
  repeater: {
    ...sideBet(
      "repeater",
      (n, { number }) => `Wins if ${n} is rolled ${ways(number ?? 7) + 1} times before a 7.`,
      afterSeven,
      repeatsBeforeSeven(byNumber({ 2: [39, 1], 3: [49, 1], 4: [64, 1], 5: [79, 1], 6: [89, 1] })),
    ),
    numbers: () => ALL_BUT_SEVEN,
  },
};
