// Who may read a game, and who is at its table.
import { type Game, isAtTable } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { type Caller, notFound } from "../core/callers.js";
import { matchesSecret } from "../core/secrets.js";

export interface Reader {
  caller: Caller;
  watchKey?: string | undefined;
}

/** In other games, a game token counts as anonymous. */
export function sitsAtTable(caller: Caller, game: Game): boolean {
  return caller.kind === "player" && (caller.gameId ?? game.id) === game.id && isAtTable(game, caller.playerId);
}

export function mayRead({ caller, watchKey }: Reader, game: Game): boolean {
  return game.visibility === "public" || sitsAtTable(caller, game) || matchesSecret(watchKey, game.watchKey);
}

export function requireReadable(caller: Caller, game: Game): void {
  if (!mayRead({ caller }, game)) throw notFound("game");
}

export function requireAtTable(caller: Caller, game: Game): void {
  requireReadable(caller, game);
  if (!sitsAtTable(caller, game)) throw new Refusal("forbidden", "You can watch this game, but must join it to play.");
}
