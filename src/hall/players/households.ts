// Who may act for whom, and how a manager gains players.
import { actsFor } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import type { PlayerRow } from "../../store/core/rows.js";
import { findPlayer } from "../../store/queries/players.js";
import { type Caller, notFound, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { newId } from "../core/ids.js";

const MAX_MANAGED_PLAYERS = 100_000;

/** The id that a request means: `me`, or none at all, is the caller. */
export function meantId(caller: Caller, id: string | undefined): string {
  return id === undefined || id === "me" ? requirePlayer(caller).playerId : id;
}

/** A player whom the caller is or manages. `sought` is what a refusal says was not found. */
export async function ownPlayer(db: Db, caller: Caller, id: string | undefined, sought = "player"): Promise<PlayerRow> {
  const player = await findPlayer(db, meantId(caller, id));
  if (
    player &&
    !player.deleted &&
    caller.kind === "player" &&
    actsFor(caller.playerId, { playerId: player.id, managerId: player.managerId })
  ) {
    return player;
  }
  throw notFound(sought);
}

/** The same, but the operator may name anyone. */
export async function overseenPlayer(db: Db, caller: Caller, id: string | undefined): Promise<PlayerRow> {
  if (caller.kind !== "operator") return ownPlayer(db, caller, id);
  const player = await findPlayer(db, meantId(caller, id));
  if (player && !player.deleted) return player;
  throw notFound("player");
}

export function newPlayer(hall: Hall, name: string, managerId: string | null): PlayerRow {
  return {
    id: newId("plr"),
    name,
    nameRevision: 0,
    managerId,
    externalId: null,
    group: null,
    managedCount: 0,
    deleted: false,
    createdMs: hall.now(),
  };
}

export function requireRoomToManage(manager: PlayerRow, more: number): void {
  if (more === 0) return;
  if (manager.managerId !== null)
    throw new Refusal("forbidden", "A managed player manages nobody. Ask its manager to add the player.");
  if (manager.managedCount + more > MAX_MANAGED_PLAYERS) {
    throw new Refusal("limit-exceeded", `A player manages at most ${MAX_MANAGED_PLAYERS} others. Delete some first.`);
  }
}
