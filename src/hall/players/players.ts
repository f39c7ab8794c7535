import { Refusal } from "../../rules/refusal.js";
import type { Batch } from "../../store/commit/batch.js";
import type { Db } from "../../store/core/database.js";
import type { PlayerRow } from "../../store/core/rows.js";
import {
  findByExternalIds,
  insertPlayers,
  listPlayers,
  type PlayerUpdate,
  updatePlayers,
} from "../../store/queries/players.js";
import { insertToken } from "../../store/queries/tokens.js";
import { type Caller, callerHousehold, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { ANSWER_LIFETIME_MS, EMPTY_CODEC, write, type WriteRequest, type Written } from "../core/writes.js";
import { loadStats, playerStats, scoreNames } from "../scores/stats.js";
import {
  householdToLock,
  newPlayer,
  ownPlayer,
  playerVisibleTo,
  requireMayManage,
  requireRoomToManage,
} from "./households.js";
import { type Player, PLAYER_CODEC, ROSTER_CODEC } from "./replays.js";
import { newToken } from "./tokens.js";

interface PlayerChange {
  name?: string | undefined;
  group?: string | null | undefined;
}

interface ManagedPlayer extends PlayerChange {
  name: string;
  externalId?: string | null | undefined;
}

async function withStats(hall: Hall, db: Db, player: PlayerRow): Promise<Player> {
  return { ...player, stats: (await loadStats(hall, db, [player.id]))(player.id) };
}

async function allWithStats(hall: Hall, db: Db, players: PlayerRow[]): Promise<Player[]> {
  const statsOf = await loadStats(
    hall,
    db,
    players.map(({ id }) => id),
  );
  return players.map((player) => ({ ...player, stats: statsOf(player.id) }));
}

function newManagedPlayer(
  hall: Hall,
  managerId: string,
  { name, externalId = null, group = null }: ManagedPlayer,
): PlayerRow {
  return { ...newPlayer(hall, name, managerId), externalId, group };
}

function changed(before: PlayerRow, { name = before.name, group = before.group }: PlayerChange): PlayerRow {
  return { ...before, name, group, nameRevision: before.nameRevision + (name === before.name ? 0 : 1) };
}

async function saveChanges(hall: Hall, batch: Batch, updates: PlayerUpdate[]): Promise<void> {
  // An answer that another server is storing at this moment can still need the old name, hence the extra minute.
  await updatePlayers(await batch.forWriting(), updates, scoreNames(hall), hall.now() + ANSWER_LIFETIME_MS + 60_000);
  await batch.players.reload(updates.map(({ after }) => after.id));
}

export async function signUp(hall: Hall, caller: Caller, name: string): Promise<Player & { token: string }> {
  if (hall.policy.signup === "closed" && caller.kind !== "operator") {
    throw new Refusal("signup-closed", "Only the operator signs players up on this server. Ask for a token.");
  }
  const player = newPlayer(hall, name, null);
  const { token, row } = newToken(hall, player.id);
  await write(hall, { caller }, {}, EMPTY_CODEC, async (batch) => {
    const db = await batch.forWriting();
    await insertPlayers(db, [player], scoreNames(hall));
    await insertToken(db, row);
    return null;
  });
  return { ...player, stats: playerStats(hall), token };
}

export function addManagedPlayer(hall: Hall, request: WriteRequest, wanted: ManagedPlayer): Promise<Written<Player>> {
  const caller = requirePlayer(request.caller);
  return write(hall, request, { householdId: callerHousehold(caller) }, PLAYER_CODEC, async (batch) => {
    const db = await batch.forReading();
    const manager = await ownPlayer(db, caller, "me");
    requireRoomToManage(manager, 1);
    const [holder] = wanted.externalId == null ? [] : await findByExternalIds(db, manager.id, [wanted.externalId]);
    if (holder)
      throw new Refusal("external-id-taken", `Your player ${holder.id} already has that externalId.`, {
        id: holder.id,
      });
    const player = newManagedPlayer(hall, manager.id, wanted);
    await insertPlayers(await batch.forWriting(), [player], scoreNames(hall));
    return { ...player, stats: playerStats(hall) };
  });
}

/** Adds each player, or changes the one that has its externalId. No two may have the same. */
export function importPlayers(hall: Hall, request: WriteRequest, wanted: ManagedPlayer[]): Promise<Written<Player[]>> {
  const caller = requirePlayer(request.caller);
  return write(hall, request, { householdId: callerHousehold(caller) }, ROSTER_CODEC, async (batch) => {
    const db = await batch.forReading();
    const manager = await ownPlayer(db, caller, "me");
    requireMayManage(manager);
    const found = await findByExternalIds(
      db,
      manager.id,
      wanted.flatMap(({ externalId }) => externalId ?? []),
    );
    const known = new Map(found.map((player) => [player.externalId, player]));
    requireRoomToManage(manager, wanted.length - known.size);

    const added: PlayerRow[] = [];
    const updates: PlayerUpdate[] = [];
    const players = wanted.map((each) => {
      const before = known.get(each.externalId ?? null);
      const after = before ? changed(before, each) : newManagedPlayer(hall, manager.id, each);
      if (before) updates.push({ before, after });
      else added.push(after);
      return after;
    });
    await saveChanges(hall, batch, updates);
    await insertPlayers(await batch.forWriting(), added, scoreNames(hall));
    return allWithStats(hall, db, players);
  });
}

export async function readPlayer(hall: Hall, caller: Caller, id: string): Promise<Player> {
  const db = hall.store.reader;
  return withStats(hall, db, await playerVisibleTo(db, caller, id));
}

const PLAYERS = new Cursor("players", Id);

/** The caller's managed players, or for the operator everyone. */
export async function pageOfPlayers(
  hall: Hall,
  caller: Caller,
  { externalId, group, ...paging }: Paging & { externalId?: string | undefined; group?: string | undefined },
): Promise<Page<Player>> {
  const db = hall.store.reader;
  const managerId = caller.kind === "operator" ? undefined : requirePlayer(caller).playerId;
  const { data, nextCursor } = await PLAYERS.page(
    paging,
    (window) => listPlayers(db, { managerId, externalId, group }, window),
    ({ id }) => id,
  );
  return { data: await allWithStats(hall, db, data), nextCursor };
}

export async function changePlayer(
  hall: Hall,
  request: WriteRequest,
  id: string,
  change: PlayerChange,
): Promise<Written<Player>> {
  const { caller } = request;
  const householdId = await householdToLock(hall, caller, id);
  return write(hall, request, { householdId }, PLAYER_CODEC, async (batch) => {
    const db = await batch.forReading();
    const before = await ownPlayer(db, caller, id);
    const after = changed(before, change);
    if (after.group !== before.group && requirePlayer(caller).managerId !== null)
      throw new Refusal("forbidden", "Only its manager can change a managed player's group.");
    await saveChanges(hall, batch, [{ before, after }]);
    return withStats(hall, db, after);
  });
}
