import type { Db } from "../core/database.js";
import { LIFETIME, type PageWindow, type StatChange } from "../core/rows.js";
import { Prisma } from "../generated/sqlite/client.js";
import { rowShape } from "./bulk.js";

const { sql, empty } = Prisma;

/** Each player's counts, by name. */
export type Stats = Map<string, Map<string, number>>;

/** A lifetime total has no natural ceiling, so it is shown as at most the largest safe integer. */
function shown(value: bigint): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Number(value)));
}

export async function findStats({ prisma, dialect }: Db, playerIds: string[], seasonId: string): Promise<Stats> {
  const rows = await prisma.$queryRaw<{ playerId: string; name: string; value: bigint }[]>`
    SELECT "playerId", "name", "value" FROM "Stat"
    WHERE "playerId" ${dialect.isOneOf(playerIds)} AND "seasonId" = ${seasonId}`;
  const stats: Stats = new Map(playerIds.map((id) => [id, new Map<string, number>()]));
  for (const { playerId, name, value } of rows) stats.get(playerId)?.set(name, shown(value));
  return stats;
}

export interface ScoreRow {
  playerId: string;
  name: string;
  score: number;
  externalId: string | null;
  group: string | null;
}

export interface Board {
  stat: string;
  seasonId: string;
  /** A manager's id, or PUBLIC_BOARD. */
  board: string;
  group: string | undefined;
}

function isOn({ stat, seasonId, board, group }: Board): Prisma.Sql {
  return sql`stat."seasonId" = ${seasonId} AND stat."name" = ${stat} AND stat."board" = ${board}
    ${group === undefined ? empty : sql`AND stat."group" = ${group}`}`;
}

async function selectScores({ prisma }: Db, board: Board, rest: Prisma.Sql): Promise<ScoreRow[]> {
  const rows = await prisma.$queryRaw<(Omit<ScoreRow, "score"> & { score: bigint })[]>`
    SELECT stat."playerId", player."name", stat."value" AS "score", player."externalId", stat."group"
    FROM "Stat" AS stat JOIN "Player" AS player ON player."id" = stat."playerId" WHERE ${isOn(board)} ${rest}`;
  return rows.map((row) => ({ ...row, score: shown(row.score) }));
}

/** Highest first. As SQL, because only a row comparison lets the index skip a long run of ties. */
export function listScores(
  db: Db,
  board: Board,
  { after, take }: PageWindow<Pick<ScoreRow, "score" | "playerId">>,
): Promise<ScoreRow[]> {
  const below = after ? sql`AND (stat."value", stat."playerId") < (${BigInt(after.score)}, ${after.playerId})` : empty;
  return selectScores(db, board, sql`${below} ORDER BY stat."value" DESC, stat."playerId" DESC LIMIT ${take}`);
}

export async function findScore(db: Db, board: Board, playerId: string): Promise<ScoreRow | undefined> {
  return (await selectScores(db, board, sql`AND stat."playerId" = ${playerId}`))[0];
}

export async function countScoresAbove({ prisma }: Db, board: Board, { score, playerId }: ScoreRow): Promise<number> {
  // Without the player itself, whose score can have risen since it was read.
  const [above] = await prisma.$queryRaw<{ count: bigint }[]>`
    SELECT COUNT(*) AS "count" FROM "Stat" AS stat
    WHERE ${isOn(board)} AND stat."value" > ${BigInt(score)} AND stat."playerId" <> ${playerId}`;
  return Number(above?.count);
}

const STAT_CHANGES = rowShape<StatChange>({
  playerId: "TEXT",
  seasonId: "TEXT",
  name: "TEXT",
  amount: "BIGINT",
  isScore: "BOOLEAN",
});

/** Adds in the database, so stats need no read. The fixed order keeps two servers from deadlocking. */
export async function addToStats(db: Db, changes: StatChange[]): Promise<void> {
  if (changes.length === 0) return;
  await db.direct.execute(sql`
    INSERT INTO "Stat" ("playerId", "seasonId", "name", "value", "board", "group")
    SELECT sent."playerId", sent."seasonId", sent."name", sent."amount",
      CASE WHEN sent."isScore" AND NOT player."deleted" THEN COALESCE(player."managerId", '') END,
      CASE WHEN sent."isScore" THEN player."group" END
    FROM ${STAT_CHANGES.sent(db, changes)} JOIN "Player" AS player ON player."id" = sent."playerId"
    WHERE TRUE ORDER BY 1, 2, 3
    ON CONFLICT ("playerId", "seasonId", "name") DO UPDATE SET "value" = "Stat"."value" + excluded."value"`);
}

/**
 * Moves these players' scores to the groups that they are in now, for life and in their board's open season for all.
 * It names the whole primary key, because SQLite would otherwise walk a leaderboard's index.
 */
export async function regroupScores(
  { prisma, dialect }: Db,
  playerIds: string[],
  board: string,
  scoreNames: string[],
): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "Stat" SET "group" = (SELECT "group" FROM "Player" WHERE "id" = "playerId")
    WHERE "playerId" ${dialect.isOneOf(playerIds)} AND "name" ${dialect.isOneOf(scoreNames)} AND "seasonId" IN (
      SELECT ${LIFETIME} UNION ALL SELECT "id" FROM "Season" WHERE "board" = ${board} AND "group" = '' AND "endedMs" IS NULL)`;
}

/** Whether the newest managed player lacks this stat. If that one has it, all do. */
export async function lacksStat({ prisma }: Db, name: string): Promise<boolean> {
  const newest = await prisma.player.findFirst({
    where: { managerId: { not: null } },
    select: { id: true },
    orderBy: { id: "desc" },
  });
  return (
    newest !== null && (await prisma.stat.count({ where: { playerId: newest.id, seasonId: LIFETIME, name } })) === 0
  );
}

export async function insertZeroScores({ prisma }: Db, name: string): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "Stat" ("playerId", "name", "value", "board", "group")
    SELECT "id", ${name}, 0, "managerId", "group" FROM "Player" WHERE "managerId" IS NOT NULL ORDER BY "id"
    ON CONFLICT DO NOTHING`;
}
