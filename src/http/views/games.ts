// What readers see of a game and its events. Views are built from a list of what to show.
import { z } from "zod";
import type { NamedGame, Update } from "../../hall/core/updates.js";
import { nameOfIn } from "../../hall/players/names.js";
import { Ordinal } from "../../rules/counts.js";
import { MAX_SIDES } from "../../rules/dice.js";
import { LeaveReason } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import { EndReason, GameStatus, MAX_PLAYERS_PER_GAME, Visibility } from "../../rules/game.js";
import { timeOf } from "../../rules/time.js";
import { Time, TurnSeconds } from "./fields.js";

const AT_TABLE_ONLY = "Null for a reader who is not at the table.";

const GameFields = z.object({
  id: z.string(),
  type: z.string(),
  name: z.string().nullable(),
  externalId: z.string().nullable().describe(AT_TABLE_ONLY),
  status: GameStatus,
  endReason: EndReason.nullable(),
  version: Ordinal.describe("The seq of the last event."),
  hostId: z.string(),
  visibility: Visibility,
  maxSeats: z.int().min(1).max(MAX_PLAYERS_PER_GAME),
  turnSeconds: TurnSeconds.nullable(),
  deadline: Time.nullable().describe("When the server will move for an idle player."),
  commitment: z.string().describe("The SHA-256 of the next draw's seed, in hex."),
  loaded: z.boolean(),
  inviteCode: z.string().nullable().describe(AT_TABLE_ONLY),
  watchKey: z.string().nullable().describe(AT_TABLE_ONLY),
  createdAt: Time,
});

export function gameSchema(type: GameType, own: z.ZodObject, name: string): z.ZodType<object, object> {
  return GameFields.extend({ type: z.literal(type.id), ...own.shape }).meta({ id: `${name}Game` });
}

export function gameView(type: GameType, named: NamedGame, isAtTable: boolean): z.infer<typeof GameFields> {
  const { game } = named;
  const shared: z.infer<typeof GameFields> = {
    id: game.id,
    type: game.type,
    name: game.name,
    externalId: isAtTable ? game.externalId : null,
    status: game.status,
    endReason: game.endReason,
    version: game.version,
    hostId: game.hostId,
    visibility: game.visibility,
    maxSeats: game.maxSeats,
    turnSeconds: game.turnSeconds,
    deadline: game.deadlineMs === null ? null : timeOf(game.deadlineMs),
    commitment: game.commitment,
    loaded: game.loaded,
    inviteCode: isAtTable ? game.inviteCode : null,
    watchKey: isAtTable ? game.watchKey : null,
    createdAt: timeOf(game.createdMs),
  };
  return Object.assign(shared, type.view(game, nameOfIn(type, named)));
}

export type EventSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>;

function shownEvent(event: EventSchema, prefix: string, more: z.ZodRawShape = {}): EventSchema {
  const type = event.shape.type.value;
  return z
    .object({
      seq: Ordinal.describe("Counts from 1, without gaps."),
      at: Time,
      ...event.shape,
      text: z.string().describe("One plain English line."),
      ...more,
    })
    .meta({ id: `${prefix}${type.charAt(0).toUpperCase()}${type.slice(1)}Event` });
}

const [CREATED, ...OTHER_SHARED] = [
  z.object({ type: z.literal("created"), gameId: z.string(), commitment: z.string(), loaded: z.boolean() }),
  z.object({ type: z.literal("joined"), playerId: z.string() }),
  z.object({ type: z.literal("left"), playerId: z.string(), reason: LeaveReason }),
  z.object({ type: z.literal("hostChanged"), playerId: z.string().describe("The new host.") }),
  z.object({
    type: z.literal("drawn"),
    draw: Ordinal,
    sides: z.int().min(2).max(MAX_SIDES),
    serverSeed: z.string(),
    clientSeeds: z.array(z.string()),
    nextCommitment: z.string(),
  }),
  z.object({ type: z.literal("reseeded"), commitment: z.string() }),
  z.object({ type: z.literal("ended"), reason: EndReason }),
] as const;
const SHOWN_SHARED = [shownEvent(CREATED, ""), ...OTHER_SHARED.map((event) => shownEvent(event, ""))] as const;

export function eventSchema(own: readonly EventSchema[], name: string): z.ZodType<object, object> {
  return z
    .discriminatedUnion("type", [...SHOWN_SHARED, ...own.map((event) => shownEvent(event, name))])
    .meta({ id: `${name}Event` });
}

/** An event as the stream of all games has it. */
export function streamedEventSchema(
  own: readonly EventSchema[],
  name: string,
  type: GameType,
): z.ZodType<object, object> {
  const source = { gameId: z.string(), gameType: z.literal(type.id) };
  const streamed = (event: EventSchema): EventSchema => shownEvent(event, `Streamed${name}`, source);
  return z
    .discriminatedUnion("type", [streamed(CREATED), ...[...OTHER_SHARED, ...own].map(streamed)])
    .meta({ id: `Streamed${name}Event` });
}

export function eventViews(type: GameType, update: Update): { seq: number; at: string; text: string }[] {
  const { game, events } = update;
  const nameOf = nameOfIn(type, update);
  return events.map(({ seq, atMs, event }) =>
    Object.assign(
      { seq, at: timeOf(atMs), text: type.narrate(event, nameOf) },
      type.eventView?.(event, game.play) ?? event,
    ),
  );
}
