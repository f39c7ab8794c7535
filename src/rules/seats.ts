import { z } from "zod";
import type { Action } from "./action.js";
import { CoinChange } from "./counts.js";
import type { LeaveReason } from "./events.js";
import {
  actsFor,
  type EndReason,
  type Game,
  isBarred,
  MAX_PLAYERS_PER_GAME,
  MAX_PLAYERS_PER_GUEST,
  type NameOf,
  type Seat,
  seated,
  seatHousehold,
  seatOf,
  SeatStatus,
} from "./game.js";
import { invalid, Refusal } from "./refusal.js";

/** The default turn timeout once a player outside the host's household joins, so that nobody can stall the game. */
const STRANGER_TURN_SECONDS = 120;

export type Joiner = Pick<Seat, "playerId" | "managerId" | "accountId">;

function isGuest(game: Game, joiner: Joiner): boolean {
  return seatHousehold(joiner) !== (game.hostManagerId ?? game.hostId);
}

/** Anyone can join a public game, so no one guest may fill it. */
function requireShareOfSeats(game: Game, joiner: Joiner): void {
  const max = Math.ceil(game.maxSeats / 2);
  const taken = seated(game).filter((seat) => seatHousehold(seat) === seatHousehold(joiner)).length;
  if (game.visibility === "public" && isGuest(game, joiner) && taken >= max) {
    throw new Refusal(
      "limit-exceeded",
      `In a public game, a guest and the players that it manages hold at most half the seats: ${max}.`,
      { max },
    );
  }
}

/** A seat is kept for the game's life, also after its player has left or been erased. */
function requireRoomForNewSeat(game: Game, joiner: Joiner): void {
  const household = seatHousehold(joiner);
  if (
    isGuest(game, joiner) &&
    game.seats.filter((seat) => seatHousehold(seat) === household).length >= MAX_PLAYERS_PER_GUEST
  ) {
    throw new Refusal(
      "limit-exceeded",
      `A guest and the players that it manages take at most ${MAX_PLAYERS_PER_GUEST} seats in a game's life. Those who have had one can rejoin.`,
      { max: MAX_PLAYERS_PER_GUEST },
    );
  }
  if (game.seats.length >= MAX_PLAYERS_PER_GAME) {
    throw new Refusal(
      "limit-exceeded",
      `A game seats at most ${MAX_PLAYERS_PER_GAME} different players in its life. Start a new one.`,
      { max: MAX_PLAYERS_PER_GAME },
    );
  }
}

export function join(action: Action, joiner: Joiner): void {
  const { game } = action;
  const { playerId } = joiner;
  const former = seatOf(game, playerId);
  const name = action.context.nameOf(playerId);
  if (isBarred(game, joiner))
    throw new Refusal("forbidden", `The host removed ${name} or their manager, so they cannot join this game.`);
  if (former?.status === "seated") throw new Refusal("already-seated", `${name} already has a seat in this game.`);
  if (seated(game).length >= game.maxSeats)
    throw new Refusal("game-full", `The game is full: maxSeats is ${game.maxSeats}.`);
  requireShareOfSeats(game, joiner);
  if (!former) requireRoomForNewSeat(game, joiner);
  if (former && former.accountId !== joiner.accountId && action.type.inPlay(game.play, playerId) > 0) {
    throw new Refusal(
      "bet-locked",
      `${name} still has coins on this table. Rejoin with the same account, or wait until they are decided.`,
    );
  }

  const seat = former ?? { ...joiner, status: "seated", net: 0, barred: false, joinedSeq: 0 };
  if (!former) game.seats.push(seat);
  seat.status = "seated";
  seat.accountId = joiner.accountId;
  if (!actsFor(game.hostId, seat)) game.turnSeconds ??= STRANGER_TURN_SECONDS;
  action.emit({ type: "joined", playerId });
  seat.joinedSeq = game.version;
  action.type.seatJoined?.(action, seat);
}

function noSeat(): Refusal {
  return new Refusal("not-found", "That player has no seat in this game.");
}

/**
 * A request to empty a seat: its own player or manager quits, or the host removes another player.
 * Seats do not show who manages them, so `withManager` lets the host reach a manager through one of its players.
 */
export function leaveOrRemove(action: Action, playerId: string, withManager = false): void {
  const { callerId } = action.context;
  const seat = seatOf(action.game, playerId);
  if (!actsFor(callerId, seat ?? { playerId, managerId: null })) {
    remove(action, withManager && seat ? seatHousehold(seat) : playerId);
    return;
  }
  if (withManager) throw invalid("/withManager", "withManager is for removing a guest, and this player is your own.");
  if (seat?.status !== "seated") throw noSeat();
  action.actingSeat = seat;
  leave(action, seat, "quit");
}

/** The caller quits together with its players. It needs no seat of its own for that. */
export function leaveWithManaged(action: Action, playerId: string): void {
  if (playerId !== action.context.callerId)
    throw invalid("/withManaged", "withManaged is for your own seat. Send it with the playerId `me`.");
  const seats = seated(action.game).filter((seat) => actsFor(playerId, seat));
  if (seats.length === 0) throw noSeat();
  action.actingSeat = seats.find((seat) => seat.playerId === playerId);
  leaveTogether(action, seats, "quit");
}

/** Removes a guest and the players that it manages. Those who have left can still read the game, so they count too. */
function remove(action: Action, guestId: string): void {
  const { game, context } = action;
  const seats = game.seats.filter((seat) => actsFor(guestId, seat) && !seat.barred);
  if (seats.length === 0) throw noSeat();
  action.requireHost("remove another player");
  const removed = seats.filter((seat) => seat.playerId !== game.hostId);
  if (removed.length === 0) throw noSeat();

  for (const seat of removed) seat.barred = true;
  if (!seatOf(game, guestId)) game.barredManagerIds.push(guestId);
  Object.assign(game, context.randomness.newKeys());
  leaveTogether(action, removed, "removed");
}

export function leave(action: Action, seat: Seat, reason: LeaveReason): void {
  leaveTogether(action, [seat], reason);
}

/** All have left before play goes on, so that no turn passes to one of them, and nobody leaves after the end. */
function leaveTogether(action: Action, seats: Seat[], reason: LeaveReason): void {
  const { game } = action;
  const vacated = seats.filter((seat) => seat.status === "seated");
  for (const seat of seats) {
    seat.status = "left";
    action.emit({ type: "left", playerId: seat.playerId, reason });
  }
  if (seated(game).length === 0) endGame(action, reason === "bust" ? "bust" : "quit");
  for (const seat of vacated) if (game.status === "open") action.type.seatLeft(action, seat);
}

/** The host is gone for good. The longest-seated player takes over, or else the game ends. */
export function replaceHost(action: Action): void {
  const { game } = action;
  const [heir] = seated(game).toSorted((a, b) => a.joinedSeq - b.joinedSeq);
  if (!heir) {
    endGame(action, "quit");
    return;
  }
  game.hostId = heir.playerId;
  game.hostManagerId = heir.managerId;
  // It was the old host's own id for the game, and could clash with one of the heir's.
  game.externalId = null;
  action.emit({ type: "hostChanged", playerId: heir.playerId });
}

export function endAsHost(action: Action): void {
  action.requireHost("end the game");
  endGame(action, "quit");
}

export function endGame(action: Action, reason: EndReason): void {
  // Ended first, so that playing out can neither bust a seat nor end the game again.
  action.game.status = "ended";
  action.game.endReason = reason;
  action.type.playOut(action);
  action.emit({ type: "ended", reason });
}

export const SeatView = z.object({
  playerId: z.string(),
  name: z.string().describe("The player's name. If it looks like an earlier seat's, a number follows: “Sam (2)”."),
  status: SeatStatus,
  net: CoinChange.describe("Coins won less coins lost in this game."),
});
export type SeatView = z.infer<typeof SeatView>;

export function seatView({ playerId, status, net }: Seat, nameOf: NameOf): SeatView {
  return { playerId, name: nameOf(playerId), status, net };
}
