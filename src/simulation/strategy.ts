// The schema of a betting strategy.
import { z } from "zod";
import { BetAmount, BetRequest } from "../rules/craps/requests.js";

const MAX_STRATEGY_BETS = 40;

const Progression = z.enum(["reset", "keep", "press", "double"]);
export type Progression = z.infer<typeof Progression>;

const Conditions = z
  .strictObject({
    point: z
      .union(
        [z.enum(["on", "off"]), z.array(z.int().min(2).max(12)).min(1).max(10)],
        'Expected "on", "off" or a list of numbers',
      )
      .optional()
      .describe("Only while a point is set, while none is, or while it is one of these numbers."),
    comeBetsBelow: z
      .int()
      .min(1)
      .max(20)
      .optional()
      .describe("Only while fewer come and don't come bets than this are on the table."),
  })
  .meta({ id: "BetConditions" });

export const StrategyBet = z
  .strictObject({
    ...BetRequest.pick({ type: true, number: true, faces: true }).shape,
    amount: BetAmount.optional().describe("The starting stake. Odds may give `multiple` instead."),
    multiple: z
      .union([z.literal("max"), z.int().min(1).max(100)], 'Expected "max" or a whole number from 1 to 100')
      .optional()
      .describe("For odds: so many times their base, or all that the table allows. Laid odds are sized to win that."),
    call: z.literal("on").optional().describe("Keeps the bet working on a come-out."),
    when: Conditions.optional().describe("It is placed or changed only while all of these hold."),
    afterWin: Progression.optional().describe("The next stake. `press` adds `amount`. The default is `reset`."),
    afterLoss: Progression.optional().describe("Likewise."),
    maxAmount: BetAmount.optional().describe("Pressing and doubling stop here."),
  })
  .meta({ id: "StrategyBet" });
export type StrategyBet = z.infer<typeof StrategyBet>;

export const StrategyBets = z.array(StrategyBet).min(1).max(MAX_STRATEGY_BETS);
