import { z } from "zod";
import { Refusal } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import type { PlayerRow } from "../../store/core/rows.js";
import { findPlayer, insertPlayers, listManagedPlayers, updatePlayer } from "../../store/queries/players.js";
import { insertToken } from "../../store/queries/tokens.js";
import { type Caller, callerHousehold, notFound, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { digest, newToken } from "../core/secrets.js";
import {
  ANSWER_LIFETIME_MS,
  type ReplayCodec,
  EMPTY_CODEC,
  write,
  type WriteRequest,
  type Written,
} from "../core/writes.js";
import { loadStats, playerStats, type PlayerStats, scoreNames } from "../scores/stats.js";
import { readAnswer, writeDocument } from "../stored/documents.js";
import { householdNeeds, newPlayer, ownPlayer, requireRoomToManage } from "./households.js";
import { nameAt } from "./names.js";

export type Player = PlayerRow & { stats: PlayerStats };

const StoredPlayer = z.object({
  id: z.string(),
  nameRevision: z.int(),
  group: z.string().nullable(),
  stats: z.record(z.string(), z.record(z.string(), z.int())),
});

/** The name and externalId stay in the player's row alone, where erasing finds them. */
const PLAYER_CODEC: ReplayCodec<Player> = {
  encode: (player) => writeDocument(StoredPlayer.parse(player)),
  async decode(json, hall) {
    const db = hall.store.reader;
    const { id, nameRevision, group, stats: then } = readAnswer("player", StoredPlayer, json);
    const now = await findPlayer(db, id);
    if (!now) throw notFound("player");
    // A game or a stat may have been added since.
    const stats = playerStats(hall, (type, stat) => then[type.stats.key]?.[stat]);
    return { ...now, name: await nameAt(db, now, nameRevision), group: now.deleted ? null : group, stats };
  },
};

async function withStats(hall: Hall, db: Db, player: PlayerRow): Promise<Player> {
  return { ...player, stats: (await loadStats(hall, db, [player.id]))(player.id) };
}

export async function signUp(hall: Hall, caller: Caller, name: string): Promise<Player & { token: string }> {
  if (hall.policy.signup === "closed" && caller.kind !== "operator") {
    throw new Refusal("signup-closed", "Only the operator signs players up on this server. Ask for a token.");
  }
  const player = newPlayer(hall, name, null);
  const token = newToken();
  await write(hall, { caller }, {}, EMPTY_CODEC, async (batch) => {
    const db = await batch.forWriting();
    await insertPlayers(db, [player], scoreNames(hall));
    await insertToken(db, { hash: digest(token), playerId: player.id, gameId: null });
    return null;
  });
  return { ...player, stats: playerStats(hall), token };
}

export function addManagedPlayer(
  hall: Hall,
  request: WriteRequest,
  {
    name,
    externalId = null,
    group = null,
  }: { name: string; externalId?: string | null | undefined; group?: string | null | undefined },
): Promise<Written<Player>> {
  const caller = requirePlayer(request.caller);
  return write(hall, request, { householdId: callerHousehold(caller) }, PLAYER_CODEC, async (batch) => {
    const db = await batch.forReading();
    const manager = await ownPlayer(db, caller, "me");
    requireRoomToManage(manager, 1);
    const [holder] =
      externalId === null
        ? []
        : await listManagedPlayers(db, { managerId: manager.id, externalId }, { after: undefined, take: 1 });
    if (holder)
      throw new Refusal("external-id-taken", `Your player ${holder.id} already has that externalId.`, {
        id: holder.id,
      });
    const player = { ...newPlayer(hall, name, manager.id), externalId, group };
    await insertPlayers(await batch.forWriting(), [player], scoreNames(hall));
    return { ...player, stats: playerStats(hall) };
  });
}

export async function readPlayer(hall: Hall, caller: Caller, id: string): Promise<Player> {
  const db = hall.store.reader;
  return withStats(hall, db, await ownPlayer(db, caller, id));
}

const PLAYERS = new Cursor("players", Id);

export async function listPlayers(
  hall: Hall,
  caller: Caller,
  { externalId, group, ...paging }: Paging & { externalId?: string | undefined; group?: string | undefined },
): Promise<Page<Player>> {
  const db = hall.store.reader;
  const filter = { managerId: requirePlayer(caller).playerId, externalId, group };
  const page = await PLAYERS.page(
    paging,
    (window) => listManagedPlayers(db, filter, window),
    ({ id }) => id,
  );
  const statsOf = await loadStats(
    hall,
    db,
    page.data.map(({ id }) => id),
  );
  return { ...page, data: page.data.map((player) => ({ ...player, stats: statsOf(player.id) })) };
}

export function changePlayer(
  hall: Hall,
  request: WriteRequest,
  id: string,
  change: { name?: string | undefined; group?: string | null | undefined },
): Promise<Written<Player>> {
  return write(hall, request, householdNeeds(request.caller), PLAYER_CODEC, async (batch) => {
    const before = await ownPlayer(await batch.forReading(), request.caller, id);
    const { name = before.name, group = before.group } = change;
    if (
      group !== before.group &&
      before.managerId !== null &&
      requirePlayer(request.caller).playerId !== before.managerId
    )
      throw new Refusal("forbidden", "Only its manager can change a managed player's group.");
    const after = { ...before, name, group, nameRevision: before.nameRevision + (name === before.name ? 0 : 1) };
    const db = await batch.forWriting();
    // An answer that another server is storing at this moment can still need the old name, hence the extra minute.
    await updatePlayer(db, before, after, hall.now() + ANSWER_LIFETIME_MS + 60_000);
    batch.names.put(after);
    return withStats(hall, db, after);
  });
}
