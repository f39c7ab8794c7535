import type { z } from "zod";
import type { Action } from "./action.js";
import type { GameEvent, SharedEvent, StoredAction } from "./events.js";
import type { Game, GameState, NameOf, Play, Seat } from "./game.js";

/** Adds to one of a player's stats. */
type Tally = (playerId: string, stat: string, amount: number) => void;

/** A kind of game, as the hall hosts it. */
export interface GameType<P extends Play = Play, E extends GameEvent = GameEvent> {
  /** Its `type` in answers, and its part of a URL. */
  readonly id: string;
  readonly title: string;
  readonly maxSeats: number;
  readonly stats: {
    /** Its key in a player's stats. */
    readonly key: string;
    readonly names: readonly string[];
    /** Those that can fall below 0. */
    readonly signed?: readonly string[];
    /** The one that ranks the leaderboard. */
    readonly score: string;
  };
  /** The schemas of what is stored: a game, and the events of one action. */
  readonly state: z.ZodType<GameState<P>>;
  readonly events: z.ZodType<StoredAction<E | SharedEvent>>;

  start(rules: P["rules"]): P;
  sides(play: P): number;
  needsAccount(play: P): boolean;
  /** The coins that a seat has on this table. */
  inPlay(play: P, playerId: string): number;

  seatJoined?(action: Action<P, E>, seat: Seat): void;
  /** A seat has left, and others remain. */
  seatLeft(action: Action<P, E>, seat: Seat): void;
  /** The game is ending: settle whatever is still open. */
  playOut(action: Action<P, E>): void;
  /** When the clock starts counting, or null while the game is not waiting for a move. */
  clockStartMs(play: P, nowMs: number): number | null;
  /** The server's move for an idle player. */
  timeOut(action: Action<P, E>): void;

  /** Stats follow from events alone, so that an audit can count them again. */
  tally(event: E | SharedEvent, add: Tally): void;
  /** What an event says that each player won or lost. The audit compares it with the ledger. */
  winnings(event: E | SharedEvent, play: P, add: (playerId: string, net: number) => void): void;
  /** The names of the seats that the server plays. A player with such a name is shown with a number. */
  reservedNames?(play: P): readonly string[];
  narrate(event: E | SharedEvent, nameOf: NameOf): string;
  /** For a game that keeps points: one line, to end its story with. */
  narratePoints?(game: Game<P>, nameOf: NameOf): string;
  /** The seats, the rules and this type's own fields, as readers see them. */
  view(game: Game<P>, nameOf: NameOf): object;
  /** An event as it is stored, if that can leave out what its schema fills in. */
  storedEvent?(event: E | SharedEvent): object;
  /** An event as readers see it, if that is more than is stored. `play` is the game as it is now. */
  eventView?(event: E | SharedEvent, play: P): object;
}
