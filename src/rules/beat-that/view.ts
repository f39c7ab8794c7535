// What readers see of a game and its events.
import { z } from "zod";
import { ByServer } from "../absence.js";
import { Staked, Won } from "../coins.js";
import { Count, Ordinal } from "../counts.js";
import type { Game, NameOf } from "../game.js";
import { SeatView, seatView } from "../seats.js";
import { DiceNumber, Goal } from "./numbers.js";
import { type BeatThatPlay, COMPUTER, openTurn, scoreboard } from "./play.js";
import { BEAT_THAT_RULE_FIELDS } from "./requests.js";

export const COMPUTER_NAME = "Computer";

const Dice = z.array(z.int().min(0).max(9));
const Target = DiceNumber.nullable().default(null).describe("Null unless the goal is `closest`.");

const RulesView = z
  .object({
    ...BEAT_THAT_RULE_FIELDS,
    target: Target,
    points: Ordinal.nullable().default(null).describe("The points that finish the game, if any do."),
  })
  .meta({ id: "BeatThatRules" });

export const BEAT_THAT_EVENT_VIEWS = [
  z.object({ type: z.literal("roundStarted"), index: Ordinal, goal: Goal, target: Target, stake: Staked }),
  z.object({ type: z.literal("rolled"), playerId: z.string(), dice: Dice, byServer: ByServer }),
  z.object({
    type: z.literal("arranged"),
    playerId: z.string(),
    number: DiceNumber,
    best: DiceNumber,
    byHand: z.boolean().describe("False when the server made the number."),
    byServer: ByServer,
  }),
  z.object({
    type: z.literal("roundEnded"),
    index: Ordinal,
    playerIds: z.array(z.string()).describe("Who played in it."),
    winners: z.array(z.string()),
    prize: Won.describe("Each winner's share of the pot."),
    points: z
      .array(z.object({ playerId: z.string(), points: Count }).meta({ id: "Score" }))
      .describe("Every seat's total so far."),
  }),
  z.object({ type: z.literal("rulesChanged"), rules: RulesView }),
] as const;

const TurnView = z
  .object({
    playerId: z.string(),
    dice: Dice,
    number: DiceNumber.nullable().describe("Null until the dice are arranged."),
    best: DiceNumber.nullable().describe("The best number that the dice can make. Null until they are arranged."),
  })
  .meta({ id: "Turn" });

const RoundView = z
  .object({
    index: Ordinal.describe("Counts from 1."),
    status: z.enum(["open", "done"]),
    goal: Goal,
    target: Target,
    playerIds: z.array(z.string()).describe("Who plays in it. Each has paid the stake into its pot."),
    turn: z
      .object({ playerId: z.string(), awaiting: z.enum(["roll", "arrangement"]) })
      .meta({ id: "DueTurn" })
      .nullable(),
    toBeat: DiceNumber.nullable().describe("The best number so far."),
    turns: z.array(TurnView),
    winners: z.array(z.string()),
  })
  .meta({ id: "Round" });

export const BeatThatView = z.object({
  rules: RulesView,
  seats: z.array(SeatView.extend({ points: Count }).meta({ id: "BeatThatSeat" })),
  round: RoundView.nullable().describe(
    "The open round, or else the last one, with the goal that it was played under. Null before the first, and if the game's end dropped it.",
  ),
  leaders: z.array(z.string()).describe("The seats with most points. Empty until someone has a point."),
});

function roundView(play: BeatThatPlay): z.infer<typeof RoundView> | null {
  if (!play.round) return null;
  const { index, playerIds, toBeat, turns, ahead } = play.round;
  const { goal, target = null } = play.round.aim ?? play.rules;
  const open = openTurn(play);
  if (!open) return { index, status: "done", goal, target, playerIds, turn: null, toBeat, turns, winners: ahead };
  return {
    index,
    status: "open",
    goal,
    target,
    playerIds,
    turn: { playerId: open.playerId, awaiting: open.rolled ? "arrangement" : "roll" },
    toBeat,
    turns,
    winners: [],
  };
}

export function beatThatView(game: Game<BeatThatPlay>, nameOf: NameOf): z.input<typeof BeatThatView> {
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
