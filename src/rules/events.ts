import { z } from "zod";
import { EndReason, type NameOf } from "./game.js";

export const LeaveReason = z.enum(["quit", "removed", "bust", "idle"]);
export type LeaveReason = z.infer<typeof LeaveReason>;

/** As they are stored. A change here needs an upgrade in hall/stored/upgrades.ts. */
export const SHARED_EVENTS = [
  z.object({ type: z.literal("created"), gameId: z.string(), commitment: z.string(), loaded: z.boolean() }),
  z.object({ type: z.literal("joined"), playerId: z.string() }),
  z.object({ type: z.literal("left"), playerId: z.string(), reason: LeaveReason }),
  z.object({ type: z.literal("hostChanged"), playerId: z.string() }),
  z.object({
    type: z.literal("drawn"),
    draw: z.int(),
    sides: z.int(),
    serverSeed: z.string(),
    clientSeeds: z.array(z.string()),
    nextCommitment: z.string(),
  }),
  z.object({ type: z.literal("reseeded"), commitment: z.string() }),
  z.object({ type: z.literal("ended"), reason: EndReason }),
] as const;
export type SharedEvent = z.infer<(typeof SHARED_EVENTS)[number]>;

export interface GameEvent {
  type: string;
}

/** Each season that an action's results counted in, with the players for whom they did. */
const CountedSeasons = z.record(z.string(), z.array(z.string()));
export type CountedSeasons = z.infer<typeof CountedSeasons>;

export interface StoredAction<E extends GameEvent = GameEvent> {
  events: E[];
  seasons?: CountedSeasons | undefined;
}

export function eventsOf<E extends GameEvent>(event: z.ZodType<E>): z.ZodType<StoredAction<E>> {
  return z.compile(z.object({ events: z.array(event), seasons: CountedSeasons.optional() }));
}

const LEAVING: Record<LeaveReason, string> = {
  quit: "left the game",
  removed: "was removed by the host",
  bust: "is bust and leaves the game",
  idle: "let the clock run out and leaves the game",
};

const ENDING: Record<EndReason, string> = {
  finished: "The game is over: the last round has been played.",
  quit: "The game is over.",
  bust: "The game is over: nobody has the coins to play on.",
};

export function narrateShared(event: SharedEvent, nameOf: NameOf): string {
  switch (event.type) {
    case "created":
      return event.loaded ? "The game was created, with loaded dice." : "The game was created.";
    case "joined":
      return `${nameOf(event.playerId)} joined the game.`;
    case "left":
      return `${nameOf(event.playerId)} ${LEAVING[event.reason]}.`;
    case "hostChanged":
      return `${nameOf(event.playerId)} is now the host.`;
    case "drawn":
      return `The seed of draw ${event.draw} was revealed.`;
    case "reseeded":
      return "The game was restored from a backup and has a new seed.";
    case "ended":
      return ENDING[event.reason];
  }
}

const AND = new Intl.ListFormat("en-GB");

export function listOf(items: readonly (string | number)[]): string {
  return AND.format(items.map(String));
}
