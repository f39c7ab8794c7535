// Who may read a game, and who is at its table.
import { type Game, isAtTable } from "../rules/game.js";
import type { Caller } from "./callers.js";
import { digest } from "./chance.js";

export interface Reader {
  caller: Caller;
  watchKey?: string | undefined;
}

/** A token for one game is nobody at every other. */
export function sitsAtTable(caller: Caller, game: Game): boolean {
  return caller.kind === "player" && (caller.gameId ?? game.id) === game.id && isAtTable(game, caller.playerId);
}

/** Compares hashes, which tell a stopwatch nothing about the secret. */
export function matchesSecret(sent: string | undefined, secret: string): boolean {
  return sent !== undefined && digest(sent) === digest(secret);
}

export function mayRead({ caller, watchKey }: Reader, game: Game): boolean {
  return game.visibility === "public" || sitsAtTable(caller, game) || matchesSecret(watchKey, game.watchKey);
}
