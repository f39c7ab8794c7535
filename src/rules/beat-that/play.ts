// A Beat That game's state and events, as they are stored. A change here needs an upgrade in hall/stored/upgrades.ts.
import { z } from "zod";
import { ByServer } from "../absence.js";
import type { Action } from "../action.js";
import { Coins } from "../coins.js";
import type { Game } from "../game.js";
import { Aim } from "./numbers.js";

export const COMPUTER = "computer";

const BeatThatRules = z.object({
  dice: z.int(),
  sides: z.int(),
  ...Aim.shape,
  arrange: z.enum(["auto", "manual"]),
  ties: z.enum(["share", "reroll"]),
  computer: z.boolean(),
  rounds: z.int().nullable(),
  points: z.int().nullish(),
  stake: Coins,
});

const Turn = z.object({
  playerId: z.string(),
  dice: z.array(z.int()),
  number: z.int().nullable(),
  best: z.int().nullable(),
});
export type Turn = z.infer<typeof Turn>;

const Round = z.object({
  index: z.int(),
  playerIds: z.array(z.string()),
  /** The players still to play, in order. The round is open until this is empty. */
  waiting: z.array(z.string()),
  turns: z.array(Turn),
  toBeat: z.int().nullable(),
  /** Who has made `toBeat`: the winners, once the round is done. */
  ahead: z.array(z.string()),
  /** The players whose turn timed out. */
  idle: z.array(z.string()),
  /** What it was played for. Absent until the rules change, because until then they say it. */
  aim: Aim.optional(),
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
  z.object({ type: z.literal("roundStarted"), index: z.int(), ...Aim.shape, stake: Coins }),
  z.object({ type: z.literal("rolled"), playerId: z.string(), dice: z.array(z.int()), byServer: ByServer }),
  z.object({
    type: z.literal("arranged"),
    playerId: z.string(),
    number: z.int(),
    best: z.int(),
    byHand: z.boolean(),
    byServer: ByServer,
  }),
  z.object({
    type: z.literal("roundEnded"),
    index: z.int(),
    playerIds: z.array(z.string()),
    winners: z.array(z.string()),
    prize: Coins,
    points: z.array(z.object({ playerId: z.string(), points: z.int() })),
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
