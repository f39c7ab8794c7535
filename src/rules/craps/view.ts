// What readers see of a table and its events. It is worked out for each answer, so a new field also shows on old games.
import { z } from "zod";
import { ByServer } from "../absence.js";
import { MAX_BET, MAX_WIN, Staked, Won } from "../coins.js";
import { CoinChange, Count } from "../counts.js";
import type { SharedEvent } from "../events.js";
import type { Game, NameOf } from "../game.js";
import { SeatView, seatView } from "../seats.js";
import { timeOf } from "../time.js";
import { BETS } from "./bets/definitions.js";
import { toWin } from "./bets/payouts.js";
import { type BetRecord, betRecord, type CrapsEvent, type CrapsPlay } from "./play.js";
import { CrapsRulesInput } from "./requests.js";
import { spotName } from "./bets/spots.js";
import { BetType, Call, type CrapsRules, RollOutcome, type Spot } from "./table.js";

const Face = z.int().min(1).max(6);
const Total = z.int().min(2).max(12);

export const SpotView = z.object({ type: BetType, number: Total.nullable(), faces: z.array(Face).nullable() });

export const BetLabels = z.object({
  name: z.string().describe('Such as "Place 6".'),
  group: z.string().describe('A heading to list it under, such as "Side bets".'),
  description: z.string().describe("When it wins, in one plain sentence."),
  callable: z.boolean().describe("Whether it can be called on or off."),
});

export function betLabels(spot: Spot): z.infer<typeof BetLabels> {
  const { group, describe, onComeOut } = BETS[spot.type];
  const name = spotName(spot);
  return {
    name: name.charAt(0).toUpperCase() + name.slice(1),
    group,
    description: describe(String(spot.number), spot),
    callable: onComeOut !== undefined,
  };
}

const BetView = z
  .object({
    id: z.string(),
    playerId: z.string(),
    ...SpotView.shape,
    amount: Staked,
    commission: Staked.describe("Commission paid up front, which counts as in play."),
    call: Call.nullable().describe("Null is the table's default."),
    progress: z.array(Total).nullable().describe("A side bet's totals so far, in rising order. Null for other bets."),
    needs: z
      .array(Total)
      .nullable()
      .describe("The totals that must still be rolled for small, tall, all or a repeater. Null for other bets."),
    working: z.boolean().describe("Whether it is on for the next roll."),
    worksOnComeOut: z.boolean().describe("Whether it is on for a come-out when it has no call."),
    toWin: Won.nullable().describe("The net win, or null where it depends on the dice."),
    removable: z.boolean(),
    ...BetLabels.shape,
  })
  .meta({ id: "Bet" });

function betView(bet: BetRecord, rules: CrapsRules): z.infer<typeof BetView> {
  const { needs, onComeOut } = BETS[bet.type];
  return Object.assign(betLabels(bet), bet, {
    toWin: toWin(bet, bet.amount, rules),
    needs: needs?.(bet) ?? null,
    worksOnComeOut: onComeOut?.(rules) ?? true,
  });
}

const RollView = z.object({ dice: z.array(Face), total: Total, outcome: RollOutcome });

const SettlementView = z
  .object({
    betId: z.string(),
    playerId: z.string(),
    ...SpotView.shape,
    amount: Staked,
    outcome: z.enum(["win", "lose", "push"]),
    // A loss can take a commission with it.
    net: CoinChange.min(-2 * MAX_BET)
      .max(MAX_WIN)
      .describe("The change in balance + inPlay."),
    staysUp: z.boolean(),
  })
  .meta({ id: "Settlement" });

export const CRAPS_EVENT_VIEWS = [
  z.object({ type: z.literal("betPlaced"), bet: BetView }),
  z.object({ type: z.literal("betChanged"), bet: BetView }),
  z.object({ type: z.literal("betRemoved"), bet: BetView }),
  z.object({
    type: z.literal("rolled"),
    playerId: z.string(),
    ...RollView.shape,
    point: Total.nullable().describe("The point after the roll."),
    nextShooterId: z.string(),
    moves: z.array(z.object({ betId: z.string(), number: Total }).meta({ id: "BetMove" })),
    settlements: z.array(SettlementView),
    byServer: ByServer,
  }),
] as const;

export function crapsEventView(
  event: CrapsEvent | SharedEvent,
  { rules }: CrapsPlay,
): z.infer<(typeof CRAPS_EVENT_VIEWS)[number]> | SharedEvent {
  return "bet" in event ? { type: event.type, bet: betView(event.bet, rules) } : event;
}

export const CrapsView = z.object({
  rules: z.object(CrapsRulesInput.shape).meta({ id: "CrapsRules" }),
  seats: z.array(SeatView.meta({ id: "CrapsSeat" })),
  point: Total.nullable(),
  shooterId: z.string().nullable(),
  rollCount: Count,
  rollableAt: z.iso.datetime().nullable().describe("betSeconds after the last roll. Null before the first."),
  lastRoll: RollView.meta({ id: "LastRoll" }).nullable(),
  bets: z.array(BetView),
});

export function crapsView({ play, seats }: Game<CrapsPlay>, nameOf: NameOf): z.input<typeof CrapsView> {
  return {
    rules: play.rules,
    seats: seats.map((seat) => seatView(seat, nameOf)),
    point: play.point,
    shooterId: play.shooterId,
    rollCount: play.rollCount,
    rollableAt: play.rollableMs === null ? null : timeOf(play.rollableMs),
    lastRoll: play.lastRoll,
    bets: play.bets.map((bet) => betView(betRecord(bet, play), play.rules)),
  };
}
