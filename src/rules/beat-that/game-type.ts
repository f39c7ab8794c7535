import { z } from "zod";
import { eventsOf, SHARED_EVENTS } from "../events.js";
import type { GameType } from "../game-type.js";
import { GameBase, gameStateOf } from "../game.js";
import { narrateBeatThat, narratePoints } from "./narration.js";
import { BEAT_THAT_EVENTS, type BeatThatEvent, BeatThatPlay, COMPUTER, openTurn, scoreboard } from "./play.js";
import { playOut, playServerTurns, timeOut } from "./round.js";
import { beatThatView, COMPUTER_NAME } from "./view.js";

const isPlayer = (playerId: string): boolean => playerId !== COMPUTER;

export const beatThat: GameType<BeatThatPlay, BeatThatEvent> = {
  id: "beat-that",
  title: "Beat That",
  maxSeats: 40,
  stats: { key: "beatThat", names: ["rounds", "points", "arranged", "arrangedBest"], score: "points" },
  state: gameStateOf(GameBase.extend({ play: BeatThatPlay })),
  events: eventsOf(z.discriminatedUnion("type", [...SHARED_EVENTS, ...BEAT_THAT_EVENTS])),

  start: (rules) => ({ rules, round: null, points: {}, computerNet: 0 }),
  sides: (play) => play.rules.sides,
  needsAccount: (play) => play.rules.stake > 0,
  inPlay: (play, playerId) => (openTurn(play)?.round.playerIds.includes(playerId) ? play.rules.stake : 0),

  seatLeft: playServerTurns,
  playOut,
  clockStartMs: (play, nowMs) => (openTurn(play) ? nowMs : null),
  timeOut,

  tally(event, add) {
    if (event.type === "arranged" && event.byHand) {
      add(event.playerId, "arranged", 1);
      if (event.number === event.best) add(event.playerId, "arrangedBest", 1);
    } else if (event.type === "roundEnded") {
      for (const playerId of event.playerIds.filter(isPlayer)) {
        add(playerId, "rounds", 1);
        // Adding 0 points still puts the player on the leaderboard.
        add(playerId, "points", event.winners.includes(playerId) ? 1 : 0);
      }
    }
  },
  winnings(event, { rules }, add) {
    if (event.type !== "roundEnded") return;
    for (const playerId of event.playerIds.filter(isPlayer))
      add(playerId, (event.winners.includes(playerId) ? event.prize : 0) - rules.stake);
  },
  reservedNames: (play) => (play.rules.computer ? [COMPUTER_NAME] : []),
  narrate: narrateBeatThat,
  narratePoints: (game, nameOf) => narratePoints(scoreboard(game), nameOf),
  view: beatThatView,
};
