// How games are found: by invite, by their members, and in the lobby. Every list is newest first.
import type { Db } from "../core/database.js";
import type { GameRow, LobbySpotRow, MemberRow, PageWindow } from "../core/rows.js";
import { Prisma } from "../generated/sqlite/client.js";
import { bulkInsert, bulkUpdate } from "./bulk.js";
import { LISTING_COLUMNS } from "./games.js";

const { sql, raw, join } = Prisma;

export async function findGameIdByInvite({ prisma }: Db, inviteCode: string): Promise<string | undefined> {
  return (await prisma.game.findUnique({ where: { inviteCode }, select: { id: true } }))?.id;
}

export type MemberFilter = Partial<MemberRow> & {
  /** Only the members who are in this group of this manager's now. */
  among?: { managerId: string; group: string };
};

const LARGE_GROUP = 500;

/** A small group's games are quickest found from its players, and a large one's among its manager's newest. */
async function isAmong({ prisma }: Db, { managerId, group }: NonNullable<MemberFilter["among"]>): Promise<Prisma.Sql> {
  const players = sql`FROM "Player" WHERE "Player"."managerId" = ${managerId} AND "group" = ${group}`;
  const beyond = await prisma.$queryRaw<object[]>`SELECT "id" ${players} LIMIT 1 OFFSET ${LARGE_GROUP}`;
  return beyond.length === 0
    ? sql`"playerId" IN (SELECT "id" ${players})`
    : sql`"managerId" = ${managerId} AND (SELECT "group" FROM "Player" WHERE "id" = "playerId") = ${group}`;
}

/** As SQL, because Prisma would drop repeated games only after it had read every row. */
export async function listMemberGameIds(
  db: Db,
  { among, ...columns }: MemberFilter,
  { after, take }: PageWindow<string>,
): Promise<string[]> {
  const conditions = Object.entries<unknown>(columns).flatMap(([column, value]) =>
    value === undefined ? [] : sql`${raw(`"${column}"`)} = ${value}`,
  );
  if (after !== undefined) conditions.push(sql`"gameId" < ${after}`);
  if (among) conditions.push(await isAmong(db, among));
  const members = await db.prisma.$queryRaw<{ gameId: string }[]>`
    SELECT DISTINCT "gameId" FROM "Member" WHERE ${join(conditions, " AND ")} ORDER BY "gameId" DESC LIMIT ${take}`;
  return members.map(({ gameId }) => gameId);
}

export async function listGameIds(
  { prisma }: Db,
  filter: Partial<Pick<GameRow, "type" | "visibility" | "status">>,
  { after, take }: PageWindow<string>,
): Promise<string[]> {
  const games = await prisma.game.findMany({
    where: { ...filter, id: { lt: after } },
    select: { id: true },
    orderBy: { id: "desc" },
    take,
  });
  return games.map(({ id }) => id);
}

export async function listLobbyGameIds(
  { prisma }: Db,
  type: string,
  nowMs: number,
  { after, take }: PageWindow<string>,
): Promise<string[]> {
  const spots = await prisma.lobbySpot.findMany({
    where: { type, expiresMs: { gt: nowMs }, gameId: { lt: after } },
    select: { gameId: true },
    orderBy: { gameId: "desc" },
    take,
  });
  return spots.map(({ gameId }) => gameId);
}

export const saveLobbySpots = bulkInsert<LobbySpotRow>(
  "LobbySpot",
  { gameId: "TEXT", type: "TEXT", expiresMs: "BIGINT" },
  '("gameId") DO UPDATE SET "expiresMs" = excluded."expiresMs"',
);

export const insertMembers = bulkInsert<MemberRow>("Member", {
  playerId: "TEXT",
  managerId: "TEXT",
  gameId: "TEXT",
  type: "TEXT",
  status: "TEXT",
  visibility: "TEXT",
  externalId: "TEXT",
  hosts: "BOOLEAN",
  sits: "BOOLEAN",
});

const updateListings = bulkUpdate<Pick<GameRow, keyof typeof LISTING_COLUMNS>>("Game", LISTING_COLUMNS);

/** Updates the columns by which games are found, and deletes their members, which the caller inserts anew. */
export async function resetListings(db: Db, games: GameRow[]): Promise<void> {
  if (games.length === 0) return;
  await updateListings(db, games);
  await db.prisma.$executeRaw`DELETE FROM "Member" WHERE "gameId" ${db.dialect.isOneOf(games.map(({ id }) => id))}`;
}
