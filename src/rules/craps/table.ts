// A table as it is stored. A change here needs an upgrade in hall/stored/upgrades.ts.
import { z } from "zod";
import { Coins } from "../coins.js";

export const BET_TYPES = [
  "pass",
  "dontPass",
  "come",
  "dontCome",
  "put",
  "passOdds",
  "comeOdds",
  "putOdds",
  "dontPassOdds",
  "dontComeOdds",
  "place",
  "buy",
  "placeToLose",
  "lay",
  "big6",
  "big8",
  "hardway",
  "field",
  "anySeven",
  "anyCraps",
  "two",
  "three",
  "eleven",
  "twelve",
  "hop",
  "crapsEleven",
  "horn",
  "hornHigh",
  "world",
  "fire",
  "small",
  "tall",
  "all",
  "repeater",
] as const;
export const BetType = z.enum(BET_TYPES).meta({ id: "BetType" });
export type BetType = z.infer<typeof BetType>;

export const Call = z.enum(["on", "off"]).meta({ id: "BetCall" });
export type Call = z.infer<typeof Call>;

export const CrapsRules = z.object({
  variant: z.enum(["classic", "crapless"]),
  odds: z.union([z.literal("3-4-5"), z.int()]),
  field2: z.literal([2, 3]),
  field12: z.literal([2, 3]),
  commission: z.enum(["upFront", "onWin"]),
  hardwaysOnComeOut: z.boolean(),
  minBet: Coins,
  maxBet: Coins,
  betSeconds: z.int(),
});
export type CrapsRules = z.infer<typeof CrapsRules>;

/** A place on the layout. A seat has at most one bet on each. */
const Spot = z.object({
  type: BetType,
  number: z.int().nullable().default(null),
  faces: z.array(z.int()).nullable().default(null),
});
export type Spot = z.infer<typeof Spot>;

export const Bet = z.object({
  id: z.string(),
  playerId: z.string(),
  ...Spot.shape,
  amount: Coins,
  /** Paid up front, and counted as in play. */
  commission: Coins,
  call: Call.nullable().default(null),
  /** A side bet's totals so far. */
  progress: z.array(z.int()).nullable().default(null),
  /** Whether a roll has been made on it. */
  started: z.boolean(),
});
export type Bet = z.infer<typeof Bet>;

export const RollOutcome = z
  .enum(["natural", "craps", "pointSet", "pointMade", "sevenOut", "none"])
  .meta({ id: "RollOutcome" });
export type RollOutcome = z.infer<typeof RollOutcome>;

export const LastRoll = z.object({ dice: z.array(z.int()), total: z.int(), outcome: RollOutcome });

export const Settlement = z.object({
  betId: z.string(),
  playerId: z.string(),
  ...Spot.shape,
  amount: Coins,
  outcome: z.enum(["win", "lose", "push"]),
  net: z.int(),
  staysUp: z.boolean(),
});
export type Settlement = z.infer<typeof Settlement>;

/** The table itself: all that placing and settling need, and all that a simulated session has. */
export const Table = z.object({
  rules: CrapsRules,
  point: z.int().nullable(),
  rollCount: z.int(),
  lastRoll: LastRoll.nullable(),
  betCount: z.int(),
  bets: z.array(Bet),
});
export type Table = z.infer<typeof Table>;

export function emptyTable(rules: CrapsRules): Table {
  return { rules, point: null, rollCount: 0, lastRoll: null, betCount: 0, bets: [] };
}
