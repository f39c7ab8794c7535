// A craps table as a hosted game: its state, its events and what readers see.
import { z } from "zod";
import type { Action } from "../action.js";
import type { Game, NameOf } from "../game.js";
import { SeatView, seatView } from "../seats.js";
import { toWin } from "./payouts.js";
import { isRemovable, isWorking } from "./spots.js";
import { Bet, CrapsRules, LastRoll, Settlement, Table } from "./table.js";

export const CrapsPlay = Table.extend({ shooterId: z.string().nullable(), rollableMs: z.int().nullable() });
export type CrapsPlay = z.infer<typeof CrapsPlay>;

const BetView = Bet.omit({ started: true })
  .extend({
    working: z.boolean().describe("Whether it is on for the next roll."),
    toWin: z.int().nullable().describe("The net win, or null where it depends on the dice."),
    removable: z.boolean(),
  })
  .meta({ id: "Bet" });
export type BetView = z.infer<typeof BetView>;

const Rolled = z.object({
  type: z.literal("rolled"),
  playerId: z.string(),
  ...LastRoll.shape,
  point: z.int().nullable().describe("The point after the roll."),
  nextShooterId: z.string(),
  moves: z.array(z.object({ betId: z.string(), number: z.int() })),
  settlements: z.array(Settlement),
});
export type Rolled = z.infer<typeof Rolled>;

export const CRAPS_EVENTS = [
  z.object({ type: z.literal("betPlaced"), bet: BetView }),
  z.object({ type: z.literal("betChanged"), bet: BetView }),
  z.object({ type: z.literal("betRemoved"), bet: BetView }),
  Rolled,
] as const;
export type CrapsEvent = z.infer<(typeof CRAPS_EVENTS)[number]>;

export type CrapsAction = Action<CrapsPlay, CrapsEvent>;

export const CrapsView = z.object({
  rules: CrapsRules,
  seats: z.array(SeatView.meta({ id: "CrapsSeat" })),
  point: z.int().nullable(),
  shooterId: z.string().nullable(),
  rollCount: z.int(),
  rollableAt: z.iso.datetime().nullable().describe("betSeconds after the last roll. Null before the first."),
  lastRoll: LastRoll.nullable(),
  bets: z.array(BetView),
});

export function betView(bet: Bet, table: Table): BetView {
  const { id, playerId, type, number, faces, amount, commission, call, progress } = bet;
  const working = isWorking(bet, table);
  const removable = isRemovable(bet, table);
  return {
    id,
    playerId,
    type,
    number,
    faces,
    amount,
    commission,
    call,
    progress,
    working,
    toWin: toWin(bet, amount, table.rules),
    removable,
  };
}

export function crapsView({ play, seats }: Game<CrapsPlay>, nameOf: NameOf): z.infer<typeof CrapsView> {
  return {
    rules: play.rules,
    seats: seats.map((seat) => seatView(seat, nameOf)),
    point: play.point,
    shooterId: play.shooterId,
    rollCount: play.rollCount,
    rollableAt: play.rollableMs === null ? null : new Date(play.rollableMs).toISOString(),
    lastRoll: play.lastRoll,
    bets: play.bets.map((bet) => betView(bet, play)),
  };
}
