// The rules that a request may ask for, with their limits and defaults.
import { z } from "zod";
import { Staked } from "../coins.js";
import { type Aim, DiceNumber, Goal } from "./numbers.js";

const MAX_ROUNDS = 1_000_000;

const CHANGEABLE = {
  dice: z.int().min(1).max(10),
  sides: z.int().min(2).max(10).describe("A ten-sided die shows 0 to 9."),
  goal: Goal,
  target: DiceNumber.nullish().describe(
    "The number to come nearest to. The goal `closest` needs it, and no other takes it.",
  ),
  arrange: z.enum(["auto", "manual"]).describe("Whether the server or the player makes the number."),
};

export const BEAT_THAT_RULE_FIELDS = {
  dice: CHANGEABLE.dice.default(2),
  sides: CHANGEABLE.sides.default(6),
  goal: CHANGEABLE.goal.default("highest"),
  target: CHANGEABLE.target,
  arrange: CHANGEABLE.arrange.default("auto"),
  ties: z.enum(["share", "reroll"]).default("share"),
  computer: z.boolean().default(true).describe("Whether the computer plays, last."),
  rounds: z.int().min(1).max(MAX_ROUNDS).nullable().default(null).describe("Null plays on until the game is ended."),
  points: z
    .int()
    .min(1)
    .max(MAX_ROUNDS)
    .nullish()
    .describe("The game finishes after the round in which a seat reaches this many."),
  stake: Staked.default(0).describe("What each seat pays into the pot of each round."),
};

/** What is wrong with the target, if it does not go with the goal. */
export function targetFault({ goal, target }: Aim): string | undefined {
  if (goal === "closest") return target == null ? 'The goal "closest" needs a target' : undefined;
  return target == null ? undefined : `A target is for the goal "closest", and the goal is "${goal}"`;
}

export function checkTarget(aim: Aim, context: z.RefinementCtx): void {
  const message = targetFault(aim);
  if (message !== undefined) context.addIssue({ code: "custom", path: ["target"], message });
}

export const BeatThatRulesInput = z
  .strictObject(BEAT_THAT_RULE_FIELDS)
  .superRefine(checkTarget)
  .meta({ id: "BeatThatRulesInput" });
export const RulesChange = z.strictObject(CHANGEABLE).partial().meta({ id: "RuleChanges" });
export type RulesChange = z.infer<typeof RulesChange>;
