import { z } from "zod";
import type { GameType } from "../../rules/game-type.js";
import type { Db } from "../../store/core/database.js";
import { insertZeroScores, lacksStat, listScores, type ScoreRow } from "../../store/queries/stats.js";
import { type Caller, partyOf, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { digest } from "../core/secrets.js";
import { loadStats, type PlayerStats, scoreNames, statName } from "./stats.js";

export type Standing = Pick<ScoreRow, "playerId" | "name" | "score"> & {
  rank: number;
  externalId?: string | null;
  group?: string | null;
  stats?: PlayerStats;
};

/** The cursor carries the rank, so a deep page never has to count the players above it. */
const Place = z.object({
  score: z.int(),
  playerId: Id,
  rank: z.int().min(1).max(1e9),
  position: z.int().min(1).max(1e9),
});
type Place = z.infer<typeof Place>;

function ranked(rows: ScoreRow[], after: Place | undefined): (ScoreRow & Place)[] {
  let previous = after;
  return rows.map((row) => {
    const position = (previous?.position ?? 0) + 1;
    const place = { ...row, position, rank: previous?.score === row.score ? previous.rank : position };
    previous = place;
    return place;
  });
}

interface BoardQuery {
  scope: "all" | "managed";
  group?: string | undefined;
}

export async function pageOfStandings(
  hall: Hall,
  type: GameType,
  caller: Caller,
  query: Paging & BoardQuery,
  db: Db = hall.store.reader,
): Promise<Page<Standing>> {
  const managerId = query.scope === "managed" ? requirePlayer(caller).playerId : null;
  const board = { stat: statName(type, type.stats.score), managerId, group: query.group };
  // A rank holds on one board only, so each board refuses the cursors of the others.
  const { data, nextCursor } = await new Cursor(digest(JSON.stringify(board)), Place).page(
    query,
    async (window) => ranked(await listScores(db, board, window), window.after),
    ({ score, playerId, rank, position }) => ({ score, playerId, rank, position }),
  );
  if (managerId === null)
    return { nextCursor, data: data.map(({ rank, playerId, name, score }) => ({ rank, playerId, name, score })) };
  const statsOf = await loadStats(
    hall,
    db,
    data.map(({ playerId }) => playerId),
  );
  return { nextCursor, data: data.map((row) => ({ ...row, stats: statsOf(row.playerId) })) };
}

/** Lends a way to read a board's pages as they all were at one moment. */
export function withStandings(
  hall: Hall,
  type: GameType,
  caller: Caller,
  query: BoardQuery,
  use: (read: (paging: Paging) => Promise<Page<Standing>>) => Promise<void>,
): Promise<void> {
  return hall.store.snapshots.read(partyOf(caller), (db) =>
    use(({ limit, cursor }) => pageOfStandings(hall, type, caller, { ...query, limit, cursor }, db)),
  );
}

/** A manager's leaderboard lists all its players, so those who are older than a game need a score of 0 in it. */
export async function addMissingScores(hall: Hall): Promise<void> {
  const { reader, queue } = hall.store;
  for (const name of scoreNames(hall))
    if (await lacksStat(reader, name))
      await queue.submit({}, async (batch) => insertZeroScores(await batch.forWriting(), name));
}
