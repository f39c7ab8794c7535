// The schema of a simulation request.
import { z } from "zod";
import { MAX_FUNDED_BALANCE } from "../rules/coins.js";
import { BetAmount, CrapsRulesInput } from "../rules/craps/requests.js";
import { DiceRoll, MAX_TRACED_ROLLS } from "./results/trace.js";
import { StrategyBets, StrategyName } from "./strategies/language.js";
import { DEFAULT_UNIT, PresetName } from "./strategies/presets.js";

const DEFAULT_BANKROLL = 1000;
const DEFAULT_SESSIONS = 10_000;
const DEFAULT_ROLLS = 100;

// One object and not a union of the two forms, so that a mistake is reported at its own field.
export const Strategy = z
  .strictObject({
    preset: PresetName.optional(),
    unit: BetAmount.optional().describe(`The preset's stake, by default ${DEFAULT_UNIT}.`),
    bets: StrategyBets.optional().describe("The bets to keep up. Before each roll they are tried in this order."),
    name: StrategyName.optional().describe("A label, which changes nothing."),
    description: z.string().max(500).optional().describe("Likewise."),
  })
  .refine(({ preset, bets }) => (preset === undefined) !== (bets === undefined), "Give either preset or bets")
  .refine(({ unit, bets }) => unit === undefined || bets === undefined, {
    path: ["unit"],
    error: "Only a preset takes a unit: each bet has its own amount",
  })
  .meta({ id: "Strategy", description: "Either `{ preset, unit }` or `{ bets }`." });
export type Strategy = z.infer<typeof Strategy>;

const Funds = z.int().min(1).max(MAX_FUNDED_BALANCE);

const SessionFields = z.strictObject({
  rules: CrapsRulesInput.prefault({}),
  bankroll: Funds.default(DEFAULT_BANKROLL).describe("The coins that each session starts with."),
  // These two have no default in the schema, or a generated client would send it beside `dice`.
  sessions: z.int().min(1).optional().describe(`By default ${DEFAULT_SESSIONS}.`),
  rolls: z
    .int()
    .min(1)
    .optional()
    .describe(`The most in one session, by default ${DEFAULT_ROLLS}. Bets that still ride are then played out.`),
  shooters: z.int().min(1).optional().describe("A session also stops at this many seven-outs."),
  seed: z.int().optional().describe("The same seed gives the same dice. By default a new one is chosen."),
  stopWin: Funds.optional().describe("A session stops once it is this many coins ahead."),
  stopLoss: Funds.optional().describe("A session stops once a roll leaves it this many coins behind, or more."),
  dice: z
    .array(DiceRoll)
    .min(1)
    .max(MAX_TRACED_ROLLS)
    .optional()
    .describe(
      "Plays one session on these rolls, with no play-out, in place of `sessions`, `rolls` and `seed`. Implies `trace`.",
    ),
  trace: z
    .boolean()
    .optional()
    .describe(`Lists each roll of the first session. \`rolls\` is then at most ${MAX_TRACED_ROLLS}.`),
});
export type SessionOptions = z.infer<typeof SessionFields>;

export function sizeOf(options: SessionOptions): { sessions: number; rolls: number } {
  const { dice, sessions = DEFAULT_SESSIONS, rolls = DEFAULT_ROLLS } = options;
  return dice ? { sessions: 1, rolls: dice.length } : { sessions, rolls };
}

/** All of a request but its strategy. */
export const SessionOptions = SessionFields.superRefine((options, context) => {
  const refuse = (field: string, message: string): void => context.addIssue({ code: "custom", path: [field], message });
  if (options.dice) {
    for (const field of ["sessions", "rolls", "seed"] as const)
      if (options[field] !== undefined) refuse(field, `Leave ${field} out: dice plays one session, on the given rolls`);
  } else if (options.trace && sizeOf(options).rolls > MAX_TRACED_ROLLS)
    refuse("rolls", `With trace, rolls is at most ${MAX_TRACED_ROLLS}`);
});

export const SimulationRequest = SessionOptions.safeExtend({ strategy: Strategy });
export type SimulationRequest = z.infer<typeof SimulationRequest>;
