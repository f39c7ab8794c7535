// What passes from an action to its answer, and to the streams that follow its game.
import type { GameType } from "../../rules/game-type.js";
import type { Game, Play } from "../../rules/game.js";
import type { ActionNotice, Listener } from "../../store/core/notices.js";
import type { AccountRow, NameRow } from "../../store/core/rows.js";
import type { NumberedEvent } from "../stored/games.js";
import type { Caller } from "./callers.js";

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

export interface Follower<Item> {
  readonly caller: Caller;
  receive(item: Item): void;
  /** Its token may be gone. */
  recheck(): void;
  /** Something that it should have received may be lost. */
  missed(): void;
}

/** Each way of subscribing returns a function that unsubscribes. */
export interface Feed extends Listener {
  subscribeToGame(type: GameType, gameId: string, version: number, follower: Follower<Update>): () => void;
  /** To every action that has this player in its audience. */
  subscribeToPlayer(playerId: string, follower: Follower<ActionNotice>): () => void;
  publish(update: Update): void;
  /** The same game as another follower has read it, if one has, so that they keep and render one copy. */
  shared(read: Update): Update;
  recheckExpired(nowMs: number): void;
}
