import type { Db } from "../core/database.js";
import type { ActionRow, GameRow, GameStateRow } from "../core/rows.js";
import { bulkInsert, selectByIds, bulkUpdate } from "./bulk.js";

export function listOverdueGames({ prisma }: Db, nowMs: number, take: number): Promise<Pick<GameRow, "id" | "type">[]> {
  return prisma.game.findMany({
    where: { deadlineMs: { lte: nowMs } },
    select: { id: true, type: true },
    orderBy: { deadlineMs: "asc" },
    take,
  });
}

/** Makes the clock skip these games until `untilMs`, unless they have been played since `nowMs`. */
export async function postponeGames({ prisma }: Db, ids: string[], nowMs: number, untilMs: number): Promise<void> {
  await prisma.game.updateMany({
    where: { id: { in: ids }, deadlineMs: { lte: nowMs } },
    data: { deadlineMs: untilMs },
  });
}

/** The actions that hold the events from `after` + 1 to `until`, oldest first. The first and last may hold more. */
export async function listActions({ prisma }: Db, gameId: string, after: number, until: number): Promise<ActionRow[]> {
  const rows = await prisma.$queryRaw<{ lastSeq: bigint; atMs: bigint; events: string }[]>`
    SELECT "lastSeq", "atMs", "events" FROM "Action"
    WHERE "gameId" = ${gameId} AND "lastSeq" > ${BigInt(after)}
      AND "lastSeq" <= (SELECT MIN("lastSeq") FROM "Action" WHERE "gameId" = ${gameId} AND "lastSeq" >= ${BigInt(until)})
    ORDER BY "lastSeq"`;
  return rows.map(({ lastSeq, atMs, events }) => ({ gameId, lastSeq: Number(lastSeq), atMs: Number(atMs), events }));
}

export function selectGames(db: Db, ids: string[], lock = false): Promise<GameStateRow[]> {
  // SQLite lets another program store bytes in any column, and one such row must not fail the others.
  const select = `SELECT "id", "type", CAST("playerIds" AS TEXT) AS "playerIds", CAST("accountIds" AS TEXT) AS "accountIds", "state"
    FROM "Game" WHERE "id"`;
  return selectByIds(db, select, ids, lock);
}

/** Neither database reads the state itself for this. */
export async function selectStateBytes(db: Db, ids: string[]): Promise<Map<string, number>> {
  const select = 'SELECT "id", octet_length("state") AS "bytes" FROM "Game" WHERE "id"';
  const rows = await selectByIds<{ id: string; bytes: bigint | number }>(db, select, ids);
  return new Map(rows.map(({ id, bytes }) => [id, Number(bytes)]));
}

export const updateGames = bulkUpdate<Pick<GameRow, "id" | "deadlineMs" | "state">>("Game", {
  id: "TEXT",
  deadlineMs: "BIGINT",
  state: "TEXT",
});

export const insertActions = bulkInsert<ActionRow>("Action", {
  gameId: "TEXT",
  lastSeq: "BIGINT",
  atMs: "BIGINT",
  events: "TEXT",
});

export const LISTING_COLUMNS = {
  id: "TEXT",
  status: "TEXT",
  inviteCode: "TEXT",
  playerIds: "TEXT",
  accountIds: "TEXT",
} as const;

export const insertGames = bulkInsert<GameRow>("Game", {
  ...LISTING_COLUMNS,
  type: "TEXT",
  visibility: "TEXT",
  deadlineMs: "BIGINT",
  state: "TEXT",
});

export function countOpenGames({ prisma }: Db): Promise<number> {
  return prisma.game.count({ where: { status: "open" } });
}
