import { z } from "zod";
import type { Game, NameOf } from "../game.js";
import { SeatView, seatView } from "../seats.js";
import { type BeatThatPlay, BeatThatRules, COMPUTER, openTurn, scoreboard, Turn } from "./play.js";

export const COMPUTER_NAME = "Computer";

const RoundView = z
  .object({
    index: z.int().describe("Counts from 1."),
    status: z.enum(["open", "done"]),
    turn: z.object({ playerId: z.string(), awaiting: z.enum(["roll", "arrangement"]) }).nullable(),
    toBeat: z.int().nullable().describe("The best number so far."),
    turns: z.array(Turn),
    winners: z.array(z.string()),
  })
  .meta({ id: "Round" });

export const BeatThatView = z.object({
  rules: BeatThatRules,
  seats: z.array(SeatView.extend({ points: z.int() }).meta({ id: "BeatThatSeat" })),
  round: RoundView.nullable().describe("The open round, or else the last one."),
  leaders: z.array(z.string()).describe("The seats with most points. Empty until someone has a point."),
});

function roundView(play: BeatThatPlay): z.infer<typeof RoundView> | null {
  if (!play.round) return null;
  const { index, toBeat, turns, ahead } = play.round;
  const open = openTurn(play);
  if (!open) return { index, status: "done", turn: null, toBeat, turns, winners: ahead };
  return {
    index,
    status: "open",
    turn: { playerId: open.playerId, awaiting: open.rolled ? "arrangement" : "roll" },
    toBeat,
    turns,
    winners: [],
  };
}

export function beatThatView(game: Game<BeatThatPlay>, nameOf: NameOf): z.infer<typeof BeatThatView> {
  const { play } = game;
  const seats = game.seats.map((seat) => seatView(seat, nameOf));
  if (play.rules.computer)
    seats.push({ playerId: COMPUTER, name: COMPUTER_NAME, status: "seated", net: play.computerNet });
  const scores = scoreboard(game);
  const most = Math.max(1, ...scores.map(({ points }) => points));
  return {
    rules: play.rules,
    seats: seats.map(({ playerId, name, status, net }) => ({
      playerId,
      name,
      status,
      net,
      points: play.points[playerId] ?? 0,
    })),
    round: roundView(play),
    leaders: scores.filter(({ points }) => points === most).map(({ playerId }) => playerId),
  };
}
