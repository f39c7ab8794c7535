// What every game stores. A change here needs an upgrade in hall/stored/upgrades.ts.
import { z } from "zod";

export const MAX_PLAYERS_PER_GAME = 200;
/** Of those, the most from any one household but the host's. */
export const MAX_PLAYERS_PER_GUEST = 40;
export const MAX_LOADED_DICE = 10_000;

export const GameStatus = z.enum(["open", "ended"]).meta({ id: "GameStatus" });
export const EndReason = z.enum(["finished", "quit", "bust"]).meta({ id: "EndReason" });
export type EndReason = z.infer<typeof EndReason>;
export const Visibility = z.enum(["private", "public"]).meta({ id: "Visibility" });
export const SeatStatus = z.enum(["seated", "left"]).meta({ id: "SeatStatus" });

const Seat = z.object({
  playerId: z.string(),
  managerId: z.string().nullable(),
  accountId: z.string().nullable(),
  status: SeatStatus,
  net: z.int(),
  /** Removed by the host, and so barred from rejoining. */
  barred: z.boolean(),
  /** The seq of its latest `joined` event, or 0 if that was before format 2. */
  joinedSeq: z.int(),
  /** How often the clock has moved for it since its own last action. Absent for none. */
  timeouts: z.int().optional(),
});
export type Seat = z.infer<typeof Seat>;

/** Never shown to a reader. */
const Secrets = z.object({
  serverSeed: z.string(),
  clientSeeds: z.array(z.object({ callerId: z.string(), seed: z.string() })),
  /** The faces that are still to come. */
  loadedDice: z.array(z.int()),
});
export type Secrets = z.infer<typeof Secrets>;

/** The fields of every game. Each type adds its own under `play`. */
export const GameBase = z.object({
  id: z.string(),
  type: z.string(),
  name: z.string().nullable(),
  externalId: z.string().nullable(),
  status: GameStatus,
  endReason: EndReason.nullable(),
  version: z.int(),
  hostId: z.string(),
  hostManagerId: z.string().nullable(),
  visibility: Visibility,
  maxSeats: z.int(),
  turnSeconds: z.int().nullable(),
  deadlineMs: z.int().nullable(),
  commitment: z.string(),
  draws: z.int(),
  loaded: z.boolean(),
  inviteCode: z.string(),
  watchKey: z.string(),
  createdMs: z.int(),
  seats: z.array(Seat),
  /** Managers that the host removed, and that had no seat of their own to mark as barred. */
  barredManagerIds: z.array(z.string()),
});

/** The part of a game's state that belongs to its type. */
export interface Play {
  rules: object;
}

/** A game without its secrets: all that a view may be built from. */
export type Game<P extends Play = Play> = z.infer<typeof GameBase> & { play: P };

/** A game as it is stored. */
export interface GameState<P extends Play = Play> {
  game: Game<P>;
  secrets: Secrets;
}

export function gameStateOf<P extends Play>(game: z.ZodType<Game<P>>): z.ZodType<GameState<P>> {
  return z.compile(z.object({ game, secrets: Secrets }));
}

export type NameOf = (playerId: string) => string;

export function seatOf(game: Game, playerId: string): Seat | undefined {
  return game.seats.find((seat) => seat.playerId === playerId);
}

export function seated(game: Game): Seat[] {
  return game.seats.filter((seat) => seat.status === "seated");
}

export function actsFor(callerId: string | null, seat: Pick<Seat, "playerId" | "managerId">): boolean {
  return callerId !== null && (seat.playerId === callerId || seat.managerId === callerId);
}

/** The id of the household that a seat is in. */
export function seatHousehold({ playerId, managerId }: Pick<Seat, "playerId" | "managerId">): string {
  return managerId ?? playerId;
}

/** The host, or its manager. */
export function actsForHost(callerId: string | null, game: Game): boolean {
  return actsFor(callerId, { playerId: game.hostId, managerId: game.hostManagerId });
}

/** Whether the host removed this caller, or the player who manages it. A host that removes its own manager stays. */
export function isBarred(game: Game, player: Pick<Seat, "playerId" | "managerId">): boolean {
  if (player.playerId === game.hostId) return false;
  return (
    game.barredManagerIds.some((managerId) => actsFor(managerId, player)) ||
    game.seats.some((seat) => seat.barred && actsFor(seat.playerId, player))
  );
}

/** The host, the seats and their managers. */
export function isAtTable(game: Game, callerId: string): boolean {
  return actsForHost(callerId, game) || game.seats.some((seat) => !seat.barred && actsFor(callerId, seat));
}
