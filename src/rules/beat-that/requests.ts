// The rules that a request may ask for, with their limits and defaults.
import { z } from "zod";
import { Staked } from "../coins.js";
import { Goal } from "./numbers.js";

const MAX_ROUNDS = 1_000_000;

const CHANGEABLE = {
  dice: z.int().min(1).max(10),
  sides: z.int().min(2).max(9),
  goal: Goal,
  arrange: z.enum(["auto", "manual"]).describe("Whether the server or the player makes the number."),
};

export const BEAT_THAT_RULE_FIELDS = {
  dice: CHANGEABLE.dice.default(2),
  sides: CHANGEABLE.sides.default(6),
  goal: CHANGEABLE.goal.default("highest"),
  arrange: CHANGEABLE.arrange.default("auto"),
  ties: z.enum(["share", "reroll"]).default("share"),
  computer: z.boolean().default(true).describe("Whether the computer plays, last."),
  rounds: z.int().min(1).max(MAX_ROUNDS).nullable().default(null).describe("Null plays on until the game is ended."),
  stake: Staked.default(0).describe("What each seat pays into the pot of each round."),
};

export const BeatThatRulesInput = z.strictObject(BEAT_THAT_RULE_FIELDS).meta({ id: "BeatThatRulesInput" });
export const RulesChange = z.strictObject(CHANGEABLE).partial().meta({ id: "RuleChanges" });
export type RulesChange = z.infer<typeof RulesChange>;
