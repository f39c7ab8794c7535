import type { Db } from "../core/database.js";
import {
  type ActivePlayerRow,
  type HostedGameRow,
  LIFETIME,
  type NameRow,
  type PageWindow,
  type PlayerRow,
  playerRow,
  PUBLIC_BOARD,
} from "../core/rows.js";
import { type Player, Prisma } from "../generated/sqlite/client.js";
import { bulkInsert, bulkUpdate, selectByIds } from "./bulk.js";
import { addToStats, regroupScores } from "./stats.js";

export async function findPlayer({ prisma }: Db, id: string): Promise<PlayerRow | undefined> {
  const player = await prisma.player.findUnique({ where: { id } });
  return player ? playerRow(player) : undefined;
}

async function selectPlayers({ prisma }: Db, where: Prisma.Sql): Promise<PlayerRow[]> {
  return (await prisma.$queryRaw<Player[]>`SELECT * FROM "Player" WHERE ${where}`).map(playerRow);
}

export function findPlayers(db: Db, ids: string[]): Promise<PlayerRow[]> {
  return selectPlayers(db, Prisma.sql`"id" ${db.dialect.isOneOf(ids)}`);
}

export function findByExternalIds(db: Db, managerId: string, externalIds: string[]): Promise<PlayerRow[]> {
  return selectPlayers(db, Prisma.sql`"managerId" = ${managerId} AND "externalId" ${db.dialect.isOneOf(externalIds)}`);
}

/** Oldest first, and without the deleted. */
export async function listPlayers(
  { prisma }: Db,
  filter: Partial<Record<"managerId" | "externalId" | "group" | "name", string | undefined>>,
  { after, take }: PageWindow<string>,
): Promise<PlayerRow[]> {
  const where = { ...filter, deleted: false, id: { gt: after } };
  return (await prisma.player.findMany({ where, orderBy: { id: "asc" }, take })).map(playerRow);
}

const CHANGING_COLUMNS = { id: "TEXT", name: "TEXT", nameRevision: "BIGINT", group: "TEXT" } as const;

const insertRows = bulkInsert<PlayerRow>("Player", {
  ...CHANGING_COLUMNS,
  managerId: "TEXT",
  externalId: "TEXT",
  managedCount: "BIGINT",
  deleted: "BOOLEAN",
  createdMs: "BIGINT",
});

/** They share one manager, or none. Managed players start with scores of 0, because their manager's boards list them all. */
export async function insertPlayers(db: Db, players: PlayerRow[], scoreNames: string[]): Promise<void> {
  await insertRows(db, players);
  const managerId = players[0]?.managerId;
  if (managerId == null) return;
  await db.prisma.player.updateMany({
    where: { id: managerId },
    data: { managedCount: { increment: players.length } },
  });
  await addToStats(
    db,
    players.flatMap(({ id }) =>
      scoreNames.map((name) => ({ playerId: id, seasonId: LIFETIME, name, amount: 0, isScore: true })),
    ),
  );
}

const updateRows = bulkUpdate<Pick<PlayerRow, keyof typeof CHANGING_COLUMNS>>("Player", CHANGING_COLUMNS);

const insertFormerNames = bulkInsert<{ playerId: string; revision: number; name: string; expiresMs: number }>(
  "FormerName",
  { playerId: "TEXT", revision: "BIGINT", name: "TEXT", expiresMs: "BIGINT" },
);

export interface PlayerUpdate {
  before: PlayerRow;
  after: PlayerRow;
}

/** They share one manager, or none. Former names are kept until `expiresMs`. */
export async function updatePlayers(
  db: Db,
  updates: PlayerUpdate[],
  scoreNames: string[],
  expiresMs: number,
): Promise<void> {
  const renamed = updates.filter(({ before, after }) => after.name !== before.name);
  const regrouped = updates.filter(({ before, after }) => after.group !== before.group);
  await updateRows(
    db,
    [...new Set([...renamed, ...regrouped])].map(({ after }) => after),
  );
  await insertFormerNames(
    db,
    renamed.map(({ before: { id, nameRevision, name } }) => ({
      playerId: id,
      revision: nameRevision,
      name,
      expiresMs,
    })),
  );
  const [first] = regrouped;
  if (first)
    await regroupScores(
      db,
      regrouped.map(({ after }) => after.id),
      first.after.managerId ?? PUBLIC_BOARD,
      scoreNames,
    );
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
  await prisma.$executeRaw`DELETE FROM "Season" WHERE "board" ${isAmong}`;
  await prisma.$executeRaw`
    UPDATE "Stat" SET "board" = NULL, "group" = NULL WHERE "playerId" ${isAmong} AND "board" IS NOT NULL`;
  await prisma.$executeRaw`
    UPDATE "Player" SET "name" = ${name}, "managerId" = NULL, "externalId" = NULL, "group" = NULL, "managedCount" = 0, "deleted" = TRUE
    WHERE "id" ${isAmong}`;
  if (managerId !== null)
    await prisma.player.updateMany({ where: { id: managerId }, data: { managedCount: { decrement: ids.length } } });
}

const NAME_COLUMNS = '"id", "name", "nameRevision", "deleted"';

interface StoredName extends Pick<NameRow, "id" | "name"> {
  nameRevision: unknown;
  deleted: unknown;
}

function nameRow({ id, name, nameRevision, deleted }: StoredName): NameRow {
  return { id, name, nameRevision: Number(nameRevision), deleted: Boolean(deleted) };
}

export async function selectNames(db: Db, ids: string[]): Promise<NameRow[]> {
  return (await selectByIds<StoredName>(db, `SELECT ${NAME_COLUMNS} FROM "Player" WHERE "id"`, ids)).map(nameRow);
}

function openSeasonOf(group: string): string {
  return `COALESCE((SELECT season."id" FROM "Season" AS season
    WHERE "board" = COALESCE("managerId", '') AND season."group" = ${group} AND "endedMs" IS NULL), '')`;
}

const ACTIVE_PLAYERS = `SELECT ${NAME_COLUMNS}, "managerId",
  TRIM(${openSeasonOf("''")} || ' ' || ${openSeasonOf('player."group"')}) AS "seasonIds"
  FROM "Player" AS player WHERE "id"`;

/** One statement, so that seasons cost a roll no round trip. */
export async function selectActivePlayers(db: Db, ids: string[]): Promise<ActivePlayerRow[]> {
  const rows = await selectByIds<StoredName & Omit<ActivePlayerRow, keyof NameRow>>(db, ACTIVE_PLAYERS, ids);
  return rows.map((row) => Object.assign(row, nameRow(row)));
}

export async function lockPlayers(db: Db, ids: string[]): Promise<void> {
  if (db.dialect.locksRows) await selectByIds(db, 'SELECT "id" FROM "Player" WHERE "id"', ids, true);
}
