// The schema of a strategy that is written as data.
import { z } from "zod";
import { BetAmount, BetRequest } from "../../rules/craps/requests.js";
import { BET_TYPES, BetType, Call } from "../../rules/craps/table.js";

const MAX_STRATEGY_BETS = 40;
const MAX_STAKES = 100;
const MAX_WINS = 1000;

/** The ways to move through a list of stakes. */
export const STEPS = ["next", "cycle", "back"] as const;

const Progression = z.enum(["reset", "keep", "press", "double", ...STEPS]);
export type Progression = z.infer<typeof Progression>;

const Wins = z.int().min(0).max(MAX_WINS);

const ShooterWins = z
  .strictObject({
    min: Wins.optional(),
    max: Wins.optional(),
    of: z.array(BetType).min(1).max(BET_TYPES.length).optional().describe("The bets that count. By default all."),
  })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "Give min, max or both")
  .refine(({ min = 0, max = MAX_WINS }) => min <= max, { path: ["min"], error: "min must not be above max" })
  .meta({ id: "ShooterWins", description: "Only while so many bets have won since the last seven-out." });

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
    shooterWins: ShooterWins.optional(),
  })
  .meta({ id: "BetConditions" });

export const StrategyBet = z
  .strictObject({
    ...BetRequest.pick({ type: true, faces: true }).shape,
    number: z
      .union([z.int().min(2).max(12), z.literal("point"), z.null()], 'Expected a whole number from 2 to 12, or "point"')
      .optional()
      .describe("For bets on a number. `point` is whatever the point is."),
    amount: BetAmount.optional().describe("The starting stake. Give this, `stakes` or, for odds, `multiple`."),
    stakes: z.array(BetAmount).min(1).max(MAX_STAKES).optional().describe("Stakes to step through, from the first."),
    multiple: z
      .union([z.literal("max"), z.int().min(1).max(100)], 'Expected "max" or a whole number from 1 to 100')
      .optional()
      .describe("For odds: so many times their base, or all that the table allows. Laid odds are sized to win that."),
    call: Call.optional().describe("`on` keeps it working on a come-out. `off` turns it off while `when` holds."),
    when: Conditions.optional().describe("It is placed or changed only while all of these hold."),
    takeDown: z
      .boolean()
      .optional()
      .describe("Whether it comes down when `when` stops holding. By default only a bet on `point` does."),
    afterWin: Progression.optional().describe(
      "The next stake, by default `reset`. `press` adds `amount`. `next`, `cycle` and `back` move through `stakes`, where `next` is the default if `afterLoss` is left out too.",
    ),
    afterLoss: Progression.optional().describe("Likewise, by default `reset`."),
    maxAmount: BetAmount.optional().describe("No stake goes above this."),
  })
  .meta({ id: "StrategyBet" });
export type StrategyBet = z.infer<typeof StrategyBet>;

export const StrategyBets = z.array(StrategyBet).min(1).max(MAX_STRATEGY_BETS);

export const StrategyName = z.string().min(1).max(40);
