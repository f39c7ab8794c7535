import type { Db } from "../core/database.js";
import { type HostedGameRow, type NameRow, type PlayerRow, playerRow, type PageWindow } from "../core/rows.js";
import { Prisma } from "../generated/sqlite/client.js";
import { selectByIds } from "./bulk.js";

export async function findPlayer({ prisma }: Db, id: string): Promise<PlayerRow | undefined> {
  const player = await prisma.player.findUnique({ where: { id } });
  return player ? playerRow(player) : undefined;
}

export async function listManagedPlayers(
  { prisma }: Db,
  filter: { managerId: string; externalId?: string | undefined; group?: string | undefined },
  { after, take }: PageWindow<string>,
): Promise<PlayerRow[]> {
  return (await prisma.player.findMany({ where: { ...filter, id: { gt: after } }, orderBy: { id: "asc" }, take })).map(
    playerRow,
  );
}

/** Managed players start with a score of 0 in each game, because their manager's leaderboard lists them all. */
export async function insertPlayers({ prisma }: Db, players: PlayerRow[], scoreNames: string[]): Promise<void> {
  await prisma.player.createMany({ data: players });
  const managerId = players[0]?.managerId;
  if (managerId == null) return;
  await prisma.player.updateMany({ where: { id: managerId }, data: { managedCount: { increment: players.length } } });
  await prisma.stat.createMany({
    data: players.flatMap(({ id, group }) =>
      scoreNames.map((name) => ({ playerId: id, name, value: 0, board: managerId, group })),
    ),
  });
}

export async function updatePlayer(
  { prisma }: Db,
  before: PlayerRow,
  after: PlayerRow,
  formerNameExpiresMs: number,
): Promise<void> {
  const { id: playerId, name, nameRevision, group } = after;
  await prisma.player.updateMany({ where: { id: playerId }, data: { name, nameRevision, group } });
  if (group !== before.group)
    await prisma.stat.updateMany({ where: { playerId, board: { not: null } }, data: { group } });
  if (nameRevision !== before.nameRevision) {
    await prisma.formerName.createMany({
      data: { playerId, revision: before.nameRevision, name: before.name, expiresMs: formerNameExpiresMs },
    });
  }
}

export async function findFormerName({ prisma }: Db, playerId: string, revision: number): Promise<string | undefined> {
  return (await prisma.formerName.findUnique({ where: { playerId_revision: { playerId, revision } } }))?.name;
}

/** Oldest first. */
export async function listManagedIds(
  { prisma }: Db,
  managerId: string,
  { after, take }: Partial<PageWindow<string>>,
): Promise<string[]> {
  const where = { managerId, id: { gt: after } };
  return (await prisma.player.findMany({ where, select: { id: true }, orderBy: { id: "asc" }, take })).map(
    ({ id }) => id,
  );
}

/** One of these players who sits in an open game or has coins in play. */
export async function findPlayerInPlay({ prisma, dialect }: Db, ids: string[]): Promise<string | undefined> {
  const isAmong = dialect.isOneOf(ids);
  const [found] = await prisma.$queryRaw<{ playerId: string }[]>`
    SELECT "playerId" FROM "Member" WHERE "playerId" ${isAmong} AND "status" = 'open' AND "sits"
    UNION ALL SELECT "playerId" FROM "Account" WHERE "playerId" ${isAmong} AND "inPlay" > 0
    LIMIT 1`;
  return found?.playerId;
}

function listOpenGames({ prisma }: Db, isHost: Prisma.Sql): Promise<HostedGameRow[]> {
  return prisma.$queryRaw<HostedGameRow[]>`
    SELECT "gameId", "type", "playerId" AS "hostId" FROM "Member"
    WHERE "playerId" ${isHost} AND "status" = 'open' AND "hosts"`;
}

/** Only the open ones. */
export function listGamesHostedBy(db: Db, ids: string[]): Promise<HostedGameRow[]> {
  return listOpenGames(db, db.dialect.isOneOf(ids));
}

/** Only the open ones. It reads every player, so it is not for a request. */
export function listGamesOfErasedHosts(db: Db): Promise<HostedGameRow[]> {
  return listOpenGames(db, Prisma.sql`IN (SELECT "id" FROM "Player" WHERE "deleted")`);
}

/** `managerId` is that of all of them, unless it is erased with them. */
export async function erasePlayers(
  { prisma, dialect }: Db,
  ids: string[],
  managerId: string | null,
  name: string,
): Promise<void> {
  const isAmong = dialect.isOneOf(ids);
  await prisma.$executeRaw`DELETE FROM "Token" WHERE "playerId" ${isAmong}`;
  await prisma.$executeRaw`DELETE FROM "FormerName" WHERE "playerId" ${isAmong}`;
  await prisma.$executeRaw`UPDATE "Stat" SET "board" = NULL, "group" = NULL WHERE "playerId" ${isAmong}`;
  await prisma.$executeRaw`
    UPDATE "Player" SET "name" = ${name}, "managerId" = NULL, "externalId" = NULL, "group" = NULL, "managedCount" = 0, "deleted" = TRUE
    WHERE "id" ${isAmong}`;
  if (managerId !== null)
    await prisma.player.updateMany({ where: { id: managerId }, data: { managedCount: { decrement: ids.length } } });
}

export async function selectNames(db: Db, ids: string[]): Promise<NameRow[]> {
  const select = 'SELECT "id", "name", "nameRevision", "deleted" FROM "Player" WHERE "id"';
  const rows = await selectByIds<{ id: string; name: string; nameRevision: unknown; deleted: unknown }>(
    db,
    select,
    ids,
  );
  return rows.map(({ id, name, nameRevision, deleted }) => ({
    id,
    name,
    nameRevision: Number(nameRevision),
    deleted: Boolean(deleted),
  }));
}

export async function lockPlayers(db: Db, ids: string[]): Promise<void> {
  if (db.dialect.locksRows) await selectByIds(db, 'SELECT "id" FROM "Player" WHERE "id"', ids, true);
}

/** Oldest first, and without the deleted. */
export async function listPlayersNamed({ prisma }: Db, name: string, take: number): Promise<PlayerRow[]> {
  const players = await prisma.player.findMany({ where: { name, deleted: false }, orderBy: { id: "asc" }, take });
  return players.map(playerRow);
}
