// Seats that the clock keeps moving for leave, so that the others do not wait for them for ever.
import { z } from "zod";
import type { Action } from "./action.js";
import { type Seat, seatOf } from "./game.js";
import { leave } from "./seats.js";

const TIMEOUTS_TO_LEAVE = 2;

/** A field of the events that play a turn. It is left out otherwise, so that it costs an ordinary turn nothing. */
export const ByServer = z.literal(true).optional().describe("Present when the server played in a player's place.");

/** Call it after the clock's move for a player. */
export function countTimeout(action: Action, playerId: string): void {
  const seat = seatOf(action.game, playerId);
  if (action.game.status === "ended" || seat?.status !== "seated") return;
  seat.timeouts = (seat.timeouts ?? 0) + 1;
  if (seat.timeouts >= TIMEOUTS_TO_LEAVE) leave(action, seat, "idle");
}

export function markPresent(seat: Seat | undefined): void {
  if (seat?.timeouts !== undefined) seat.timeouts = undefined;
}
