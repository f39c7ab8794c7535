import { z } from "zod";
import { eventsOf, SHARED_EVENTS } from "../events.js";
import type { GameType } from "../game-type.js";
import { GameBase, gameStateOf } from "../game.js";
import { clearSeat, playOut, timeOut } from "./dealer.js";
import { narrateCraps } from "./narration.js";
import { CRAPS_EVENTS, type CrapsEvent, CrapsPlay, storedCrapsEvent } from "./play.js";
import { held } from "./bets/spots.js";
import { emptyTable } from "./table.js";
import { crapsEventView, crapsView } from "./view.js";

export const craps: GameType<CrapsPlay, CrapsEvent> = {
  id: "craps",
  title: "craps",
  maxSeats: 14,
  stats: { key: "craps", names: ["wagered", "net"], signed: ["net"], score: "net" },
  state: gameStateOf(GameBase.extend({ play: CrapsPlay })),
  events: eventsOf(z.discriminatedUnion("type", [...SHARED_EVENTS, ...CRAPS_EVENTS])),

  start: (rules) => ({ ...emptyTable(rules), shooterId: null, rollableMs: null }),
  sides: () => 6,
  needsAccount: () => true,
  inPlay: (play, playerId) => play.bets.reduce((sum, bet) => (bet.playerId === playerId ? sum + held(bet) : sum), 0),

  seatJoined({ play }, seat) {
    play.shooterId ??= seat.playerId;
  },
  seatLeft: clearSeat,
  playOut,
  clockStartMs: (play, nowMs) =>
    play.bets.some((bet) => bet.call !== "off") ? Math.max(nowMs, play.rollableMs ?? 0) : null,
  timeOut,

  tally(event, add) {
    if (event.type !== "rolled") return;
    for (const { playerId, amount, net } of event.settlements) {
      add(playerId, "wagered", amount);
      add(playerId, "net", net);
    }
  },
  winnings(event, _, add) {
    if (event.type === "rolled") for (const { playerId, net } of event.settlements) add(playerId, net);
  },
  narrate: narrateCraps,
  view: crapsView,
  storedEvent: storedCrapsEvent,
  eventView: crapsEventView,
};
