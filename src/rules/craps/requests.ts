// The request schemas of craps, with their limits and defaults.
import { z } from "zod";
import { MAX_BET } from "../coins.js";
import { BetType, Call } from "./table.js";

export const BetAmount = z.int().min(1).max(MAX_BET);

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

export const CrapsRulesInput = z
  .strictObject(CRAPS_RULE_FIELDS)
  .refine((rules) => rules.minBet <= rules.maxBet, { path: ["minBet"], error: "minBet must not be above maxBet" })
  .meta({ id: "CrapsRulesInput" });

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
