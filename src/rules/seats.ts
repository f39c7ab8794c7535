import { z } from "zod";
import type { Action } from "./action.js";
import { CoinChange } from "./counts.js";
import type { LeaveReason } from "./events.js";
import {
  actsFor,
  type EndReason,
  isBarred,
  MAX_PLAYERS_PER_GAME,
  type NameOf,
  type Seat,
  seated,
  seatOf,
  SeatStatus,
} from "./game.js";
import { Refusal } from "./refusal.js";

/** The default turn timeout once a player outside the host's household joins, so that nobody can stall the game. */
const STRANGER_TURN_SECONDS = 120;

export type Joiner = Pick<Seat, "playerId" | "managerId" | "accountId">;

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
  if (!former && game.seats.length >= MAX_PLAYERS_PER_GAME) {
    throw new Refusal(
      "limit-exceeded",
      `A game seats at most ${MAX_PLAYERS_PER_GAME} different players in its life. Start a new one.`,
    );
  }
  if (former && former.accountId !== joiner.accountId && action.type.inPlay(game.play, playerId) > 0) {
    throw new Refusal(
      "bet-locked",
      `${name} still has coins on this table. Rejoin with the same account, or wait until they are decided.`,
    );
  }

  const seat = former ?? { ...joiner, status: "seated", net: 0, barred: false };
  if (!former) game.seats.push(seat);
  seat.status = "seated";
  seat.accountId = joiner.accountId;
  if (!actsFor(game.hostId, seat)) game.turnSeconds ??= STRANGER_TURN_SECONDS;
  action.emit({ type: "joined", playerId });
  action.type.seatJoined?.(action, seat);
}

/** A request to empty a seat: its own player or manager quits, or the host removes another player. */
export function leaveOrRemove(action: Action, playerId: string): void {
  const { game, context } = action;
  const seat = seatOf(game, playerId);
  const isOwn = seat !== undefined && actsFor(context.callerId, seat);
  // A guest who has left can still read the game, so the host must still be able to remove it.
  if (!seat || seat.barred || (isOwn && seat.status === "left"))
    throw new Refusal("not-found", "That player has no seat in this game.");
  if (isOwn) {
    action.actingSeat = seat;
    leave(action, seat, "quit");
    return;
  }
  action.requireHost("remove another player");
  seat.barred = true;
  Object.assign(game, context.randomness.newKeys());
  if (seat.status === "seated") leave(action, seat, "removed");
  else action.emit({ type: "left", playerId, reason: "removed" });
}

export function leave(action: Action, seat: Seat, reason: LeaveReason): void {
  seat.status = "left";
  action.emit({ type: "left", playerId: seat.playerId, reason });
  if (seated(action.game).length === 0) endGame(action, reason === "bust" ? "bust" : "quit");
  else action.type.seatLeft(action, seat);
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
  name: z.string(),
  status: SeatStatus,
  net: CoinChange.describe("Coins won less coins lost in this game."),
});
export type SeatView = z.infer<typeof SeatView>;

export function seatView({ playerId, status, net }: Seat, nameOf: NameOf): SeatView {
  return { playerId, name: nameOf(playerId), status, net };
}
