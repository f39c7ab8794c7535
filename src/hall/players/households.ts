// Who may act for whom, and how a manager gains players.
import { actsFor } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import type { PlayerRow } from "../../store/core/rows.js";
import { findPlayer } from "../../store/queries/players.js";
import { type Caller, callerHousehold, householdOf, notFound, resolvePlayerId } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { newId } from "../core/ids.js";

const MAX_MANAGED_PLAYERS = 100_000;

/** A player's things are for itself, its manager and the operator. */
export function sees(caller: Caller, player: Pick<PlayerRow, "id" | "managerId">): boolean {
  if (caller.kind !== "player") return caller.kind === "operator";
  return actsFor(caller.playerId, { playerId: player.id, managerId: player.managerId });
}

/** Otherwise a 404, which names `sought`. */
export async function playerVisibleTo(
  db: Db,
  caller: Caller,
  id: string | undefined,
  sought = "player",
): Promise<PlayerRow> {
  const player = await findPlayer(db, resolvePlayerId(caller, id));
  if (player && !player.deleted && sees(caller, player)) return player;
  throw notFound(sought);
}

/** As `playerVisibleTo`, but the operator has no players of its own. */
export async function ownPlayer(db: Db, caller: Caller, id: string | undefined, sought = "player"): Promise<PlayerRow> {
  const player = await playerVisibleTo(db, caller, id, sought);
  if (caller.kind === "player") return player;
  throw notFound(sought);
}

/** The household of a player that the caller means to change. A player can only change those of its own. */
export async function householdToLock(hall: Hall, caller: Caller, playerId: string | undefined): Promise<string> {
  if (caller.kind === "player") return callerHousehold(caller);
  const id = resolvePlayerId(caller, playerId);
  return householdOf((await findPlayer(hall.store.reader, id)) ?? { id, managerId: null });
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

export function requireMayManage({ managerId }: Pick<PlayerRow, "managerId">): void {
  if (managerId !== null)
    throw new Refusal("forbidden", "A managed player cannot manage other players. Ask its manager to add the player.");
}

export function requireRoomToManage(manager: PlayerRow, more: number): void {
  if (more === 0) return;
  requireMayManage(manager);
  if (manager.managedCount + more > MAX_MANAGED_PLAYERS) {
    throw new Refusal("limit-exceeded", `A player manages at most ${MAX_MANAGED_PLAYERS} others. Delete some first.`);
  }
}
