// What passes from an action to its answer, and to the streams that follow its game.
import type { GameType } from "../../rules/game-type.js";
import type { Game, Play } from "../../rules/game.js";
import type { Listener } from "../../store/core/database.js";
import type { AccountRow, NameRow } from "../../store/core/rows.js";
import type { NumberedEvent } from "../stored/games.js";

export type Names = ReadonlyMap<string, NameRow>;

/** A game, with its players' names. */
export interface NamedGame<P extends Play = Play> {
  game: Game<P>;
  names: Names;
}

/** A game, with its latest events. */
export interface Update<P extends Play = Play> extends NamedGame<P> {
  events: NumberedEvent[];
}

/** What an action answers. */
export interface Outcome<P extends Play = Play> extends Update<P> {
  account: AccountRow | null;
}

export interface Follower {
  /** Undefined if it follows without a token. */
  readonly householdId: string | undefined;
  receive(update: Update): void;
  /** Tells it to check its token and reload the game, because either may have changed unannounced. */
  recheck(): void;
}

export interface Feed extends Listener {
  /** Returns a function that unsubscribes. */
  subscribe(type: GameType, gameId: string, version: number, follower: Follower): () => void;
  publish(update: Update): void;
  /** The same game as another follower has read it, if one has, so that they keep and render one copy. */
  shared(read: Update): Update;
  tokensRevoked(householdId: string | undefined): void;
}
