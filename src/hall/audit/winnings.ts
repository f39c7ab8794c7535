// What each game's events say was won and lost, worked out apart from the code that moves the coins.
import { beatThat } from "../../rules/beat-that/game-type.js";
import { type BeatThatEvent, type BeatThatPlay, COMPUTER } from "../../rules/beat-that/play.js";
import { craps } from "../../rules/craps/game-type.js";
import type { CrapsEvent, CrapsPlay } from "../../rules/craps/play.js";
import type { GameEvent, SharedEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import type { Play } from "../../rules/game.js";

export interface AuditedType<P extends Play = Play, E extends GameEvent = GameEvent> extends GameType<P, E> {
  winnings(event: E | SharedEvent, play: P, add: (playerId: string, net: number) => void): void;
}

const BEAT_THAT: AuditedType<BeatThatPlay, BeatThatEvent> = {
  ...beatThat,
  winnings(event, { rules }, add) {
    if (event.type !== "roundEnded") return;
    for (const playerId of event.playerIds)
      if (playerId !== COMPUTER) add(playerId, (event.winners.includes(playerId) ? event.prize : 0) - rules.stake);
  },
};

const CRAPS: AuditedType<CrapsPlay, CrapsEvent> = {
  ...craps,
  winnings(event, _, add) {
    if (event.type === "rolled") for (const { playerId, net } of event.settlements) add(playerId, net);
  },
};

export const AUDITED_TYPES: readonly AuditedType[] = [BEAT_THAT, CRAPS];
