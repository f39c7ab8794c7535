// A game of Beat That: its rules, its state and its events.
import { z } from "zod";
import type { Action } from "../action.js";
import { Coins, MAX_BET } from "../coins.js";
import type { Game } from "../game.js";
import { Goal } from "./numbers.js";

export const COMPUTER = "computer";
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
  stake: Coins.max(MAX_BET).default(0).describe("What each seat pays into the pot of each round."),
};

export const BeatThatRules = z
  .strictObject(BEAT_THAT_RULE_FIELDS)
  .meta({ id: "BeatThatRulesInput", outputId: "BeatThatRules" });
export const RulesChange = z.strictObject(CHANGEABLE).partial();
export type RulesChange = z.infer<typeof RulesChange>;

export const Turn = z.object({
  playerId: z.string(),
  dice: z.array(z.int()),
  number: z.int().nullable().describe("Null until the dice are arranged."),
  best: z.int().nullable().describe("The best number that the dice can make. Null until they are arranged."),
});
export type Turn = z.infer<typeof Turn>;

const Round = z.object({
  index: z.int(),
  playerIds: z.array(z.string()),
  /** Who is still to play, the next first. The round is open while there is anyone. */
  waiting: z.array(z.string()),
  turns: z.array(Turn),
  toBeat: z.int().nullable(),
  /** Who has made `toBeat`: the winners, once the round is done. */
  ahead: z.array(z.string()),
  /** Who the clock had to play for. */
  idle: z.array(z.string()),
});
export type Round = z.infer<typeof Round>;

export const BeatThatPlay = z.object({
  rules: BeatThatRules,
  round: Round.nullable(),
  points: z.record(z.string(), z.int()),
  computerNet: z.int(),
});
export type BeatThatPlay = z.infer<typeof BeatThatPlay>;

export const BEAT_THAT_EVENTS = [
  z.object({ type: z.literal("roundStarted"), index: z.int(), goal: Goal, stake: Coins }),
  z.object({ type: z.literal("rolled"), playerId: z.string(), dice: z.array(z.int()) }),
  z.object({
    type: z.literal("arranged"),
    playerId: z.string(),
    number: z.int(),
    best: z.int(),
    byHand: z.boolean().describe("False when the server made the number."),
  }),
  z.object({
    type: z.literal("roundEnded"),
    index: z.int(),
    playerIds: z.array(z.string()).describe("Who played in it."),
    winners: z.array(z.string()),
    prize: Coins.describe("Each winner's share of the pot."),
    points: z.array(z.object({ playerId: z.string(), points: z.int() })).describe("Every seat's total so far."),
  }),
  z.object({ type: z.literal("rulesChanged"), rules: BeatThatRules }),
] as const;
export type BeatThatEvent = z.infer<(typeof BEAT_THAT_EVENTS)[number]>;

export type BeatThatAction = Action<BeatThatPlay, BeatThatEvent>;

/** The turn that an open round waits for. `rolled` is there once its dice wait to be arranged. */
export interface OpenTurn {
  round: Round;
  playerId: string;
  rolled: Turn | undefined;
}

export function openTurn({ round }: BeatThatPlay): OpenTurn | undefined {
  const playerId = round?.waiting[0];
  if (!round || playerId === undefined) return undefined;
  const last = round.turns.at(-1);
  return { round, playerId, rolled: last?.number === null ? last : undefined };
}

export function withComputer(playerIds: string[], { rules }: BeatThatPlay): string[] {
  return rules.computer ? [...playerIds, COMPUTER] : playerIds;
}

export function scoreboard({ seats, play }: Game<BeatThatPlay>): { playerId: string; points: number }[] {
  return withComputer(
    seats.map((seat) => seat.playerId),
    play,
  ).map((playerId) => ({ playerId, points: play.points[playerId] ?? 0 }));
}
