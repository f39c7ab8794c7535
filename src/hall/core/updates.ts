// What passes from an action to its answer, and to the streams that follow its game.
import type { GameType } from "../../rules/game-type.js";
import type { Game, Play } from "../../rules/game.js";
import type { Listener } from "../../store/core/database.js";
import type { AccountRow, NameRow } from "../../store/core/rows.js";
import type { NumberedEvent } from "../stored/games.js";

export type Names = ReadonlyMap<string, NameRow>;

/** A game, with the names that it takes to show it. */
export interface NamedGame<P extends Play = Play> {
  game: Game<P>;
  names: Names;
}

/** A game, and the latest events that brought it there. */
export interface Update<P extends Play = Play> extends NamedGame<P> {
  events: NumberedEvent[];
}

/** What an action answers. */
export interface Outcome<P extends Play = Play> extends Update<P> {
  account: AccountRow | null;
}

export interface Follower {
  /** Set if it follows with a token. */
  readonly householdId: string | undefined;
  receive(update: Update): void;
  /** Its token may be gone, or it may have missed something: it should look for itself. */
  recheck(): void;
}

export interface Feed extends Listener {
  /** Returns a function that unsubscribes. */
  subscribe(type: GameType, gameId: string, version: number, follower: Follower): () => void;
  publish(update: Update): void;
  tokensRevoked(householdId: string | undefined): void;
}
