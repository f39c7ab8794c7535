// High roll: in seat order each player throws a twenty-sided die for one coin, and 16 or more pays 3 to 1.
import { z } from "zod";
import { release, stake } from "../../../src/rules/coins.js";
import { eventsOf, narrateShared, SHARED_EVENTS } from "../../../src/rules/events.js";
import { GameBase, gameStateOf, seated } from "../../../src/rules/game.js";
import { seatView } from "../../../src/rules/seats.js";

export const Thrown = z.object({
  type: z.literal("thrown"),
  playerId: z.string(),
  dice: z.array(z.int()),
  net: z.int(),
});
const Play = z.object({ rules: z.object({ sides: z.int() }), throws: z.int() });

export function whoseTurn(game) {
  const seats = seated(game);
  return seats[game.play.throws % seats.length].playerId;
}

export function throwDie(action) {
  const playerId = whoseTurn(action.game);
  const purse = action.purse(playerId);
  stake(purse, 1);
  const die = action.rollDie();
  const net = die >= 16 ? 3 : -1;
  release(purse, 1, net);
  action.play.throws++;
  action.emit({ type: "thrown", playerId, dice: [die], net });
}

export const highRoll = {
  id: "high-roll",
  title: "High roll",
  maxSeats: 40,
  stats: { key: "highRoll", names: ["throws", "pips"], score: "pips" },
  state: gameStateOf(GameBase.extend({ play: Play })),
  events: eventsOf(z.discriminatedUnion("type", [...SHARED_EVENTS, Thrown])),

  start: (rules) => ({ rules, throws: 0 }),
  sides: (play) => play.rules.sides,
  needsAccount: () => true,
  inPlay: () => 0,

  seatLeft() {},
  playOut() {},
  clockStartMs: (play, nowMs) => (play.throws > 0 ? nowMs : null),
  timeOut: throwDie,

  tally(event, add) {
    if (event.type !== "thrown") return;
    add(event.playerId, "throws", 1);
    add(event.playerId, "pips", event.dice[0]);
  },
  winnings(event, _, add) {
    if (event.type === "thrown") add(event.playerId, event.net);
  },
  narrate: (event, nameOf) =>
    event.type === "thrown" ? `${nameOf(event.playerId)} threw ${event.dice[0]}.` : narrateShared(event, nameOf),
  view: ({ play, seats }, nameOf) => ({ ...play, seats: seats.map((seat) => seatView(seat, nameOf)) }),
};
