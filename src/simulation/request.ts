// The schema of a simulation request.
import { z } from "zod";
import { MAX_FUNDED_BALANCE } from "../rules/coins.js";
import { BetAmount, CrapsRulesInput } from "../rules/craps/requests.js";
import { DEFAULT_UNIT, PresetName } from "./presets.js";
import { StrategyBets } from "./strategy.js";

// One object and not a union of the two forms, so that a mistake is reported at its own field.
export const Strategy = z
  .strictObject({
    preset: PresetName.optional(),
    unit: BetAmount.optional().describe(`The preset's stake, by default ${DEFAULT_UNIT}.`),
    bets: StrategyBets.optional().describe("The bets to keep up. Before each roll they are tried in this order."),
    name: z.string().min(1).max(40).optional().describe("A label, which changes nothing."),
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

export const SimulationRequest = z.strictObject({
  rules: CrapsRulesInput.prefault({}),
  strategy: Strategy,
  bankroll: Funds.describe("The coins that each session starts with."),
  sessions: z.int().min(1),
  rolls: z.int().min(1).describe("The most in one session. Bets that still ride are then played out."),
  seed: z.int().optional().describe("The same seed gives the same dice. By default a new one is chosen."),
  stopWin: Funds.optional().describe("A session stops once it is this many coins ahead."),
  stopLoss: Funds.optional().describe("A session stops once it is this many coins behind."),
});
export type SimulationRequest = z.infer<typeof SimulationRequest>;
