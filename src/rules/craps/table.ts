import { z } from "zod";
import { Coins, MAX_BET } from "../coins.js";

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

export const BetAmount = z.int().min(1).max(MAX_BET);
export const Call = z.enum(["on", "off"]);
export type Call = z.infer<typeof Call>;

export const CRAPS_RULE_FIELDS = {
  variant: z.enum(["classic", "crapless"]).default("classic"),
  odds: z
    .union([z.literal("3-4-5"), z.int().min(1).max(100)], 'Expected "3-4-5" or a whole number from 1 to 100')
    .default("3-4-5")
    .describe("How many times its base an odds bet may be."),
  field2: z.literal([2, 3]).default(2).describe("What the field pays on a 2, to 1."),
  field12: z.literal([2, 3]).default(3).describe("What the field pays on a 12, to 1."),
  commission: z.enum(["upFront", "onWin"]).default("upFront").describe("When buy and lay bets pay their 5%."),
  hardwaysOnComeOut: z.boolean().default(false),
  minBet: BetAmount.default(1),
  maxBet: BetAmount.default(MAX_BET),
  betSeconds: z.int().min(0).max(60).default(0).describe("The pause for betting after each roll."),
};

export const CrapsRules = z
  .strictObject(CRAPS_RULE_FIELDS)
  .refine((rules) => rules.minBet <= rules.maxBet, { path: ["minBet"], error: "minBet must not be above maxBet" })
  .meta({ id: "CrapsRulesInput", outputId: "CrapsRules" });
export type CrapsRules = z.infer<typeof CrapsRules>;

/** A place on the layout. A seat has at most one bet on each. */
export const Spot = z.object({ type: BetType, number: z.int().nullable(), faces: z.array(z.int()).nullable() });
export type Spot = z.infer<typeof Spot>;

export const BetRequest = z
  .strictObject({
    type: BetType,
    amount: BetAmount,
    number: z.int().min(2).max(12).nullish().describe("For bets on a number, such as place, hardway and odds."),
    faces: z.array(z.int().min(1).max(6)).length(2).nullish().describe("For a hop bet, in either order."),
    call: Call.nullish().describe("Keeps the bet on or off, whatever the table's default."),
  })
  .meta({ id: "BetRequest" });
export type BetRequest = z.infer<typeof BetRequest>;

export const Bet = z.object({
  id: z.string(),
  playerId: z.string(),
  ...Spot.shape,
  amount: Coins,
  commission: Coins.describe("Commission paid up front, which counts as in play."),
  call: Call.nullable().describe("Null is the table's default."),
  progress: z.array(z.int()).nullable().describe("A side bet's totals so far, in rising order. Null for other bets."),
  /** Whether a roll has been made on it. */
  started: z.boolean(),
});
export type Bet = z.infer<typeof Bet>;

export const RollOutcome = z.enum(["natural", "craps", "pointSet", "pointMade", "sevenOut", "none"]);
export type RollOutcome = z.infer<typeof RollOutcome>;

export const LastRoll = z.object({ dice: z.array(z.int()), total: z.int(), outcome: RollOutcome });

export const Settlement = z
  .object({
    betId: z.string(),
    playerId: z.string(),
    ...Spot.shape,
    amount: Coins,
    outcome: z.enum(["win", "lose", "push"]),
    net: z.int().describe("The change in balance + inPlay."),
    staysUp: z.boolean(),
  })
  .meta({ id: "Settlement" });
export type Settlement = z.infer<typeof Settlement>;

/** The felt: all that placing and settling need, and all that a simulated session has. */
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
