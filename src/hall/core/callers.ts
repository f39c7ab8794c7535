import { Refusal } from "../../rules/refusal.js";
import { loneParty, type Party, SERVER } from "../../store/core/fair-line.js";
import type { PlayerRow } from "../../store/core/rows.js";

export interface PlayerCaller {
  kind: "player";
  playerId: string;
  managerId: string | null;
  /** Set for a token that can only read and play one game. */
  gameId: string | null;
  tokenHash: string;
  expiresMs: number | null;
}

/** Nobody has no token, and no address either when it is the server that acts. */
export type Caller = PlayerCaller | { kind: "operator" } | { kind: "nobody"; address?: string };

export const NOBODY: Caller = { kind: "nobody" };

export function needsToken(): Refusal {
  return new Refusal(
    "unauthenticated",
    "This needs a token: sign up with POST /v1/players, then send Authorization: Bearer <token>.",
  );
}

export function requirePlayer(caller: Caller): PlayerCaller {
  if (caller.kind === "player") return caller;
  if (caller.kind === "nobody") throw needsToken();
  throw new Refusal("forbidden", "The operator is not a player. Use a player's token for this.");
}

/** `me`, or no id at all, means the caller. */
export function resolvePlayerId(caller: Caller, id: string | undefined): string {
  return id === undefined || id === "me" ? requirePlayer(caller).playerId : id;
}

export function hasExpired({ expiresMs }: Pick<PlayerCaller, "expiresMs">, nowMs: number): boolean {
  return expiresMs !== null && expiresMs <= nowMs;
}

/** A household is a player without a manager, and all the players that it manages. It goes by that player's id. */
export function householdOf({ id, managerId }: Pick<PlayerRow, "id" | "managerId">): string {
  return managerId ?? id;
}

export function callerHousehold({ playerId, managerId }: PlayerCaller): string {
  return householdOf({ id: playerId, managerId });
}

/** Whose share of the server a caller uses. */
export function partyOf(caller: Caller): Party {
  if (caller.kind === "player") return { household: callerHousehold(caller), member: caller.playerId };
  const name = caller.kind === "operator" ? caller.kind : caller.address && `address ${caller.address}`;
  return name === undefined ? SERVER : loneParty(name);
}

/** The same answer for a thing that does not exist and for one that the caller may not see. */
export function notFound(thing: string): Refusal {
  return new Refusal("not-found", `There is no such ${thing}, or you do not have access to it.`);
}

export function forbiddenToGameToken(): Refusal {
  return new Refusal("forbidden", "This token can only read and play one game. Use the player's own token for this.");
}
