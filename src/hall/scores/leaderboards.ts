import { z } from "zod";
import { invalid } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import { LIFETIME, PUBLIC_BOARD } from "../../store/core/rows.js";
import {
  type Board,
  countScoresAbove,
  findScore,
  insertZeroScores,
  lacksStat,
  listScores,
  type ScoreRow,
} from "../../store/queries/stats.js";
import { type Caller, partyOf, resolvePlayerId } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { digest } from "../core/secrets.js";
import { boardIn, readSeason, type Scope, scopeOf } from "./seasons.js";
import { loadStats, type PlayerStats, scoreNames } from "./stats.js";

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

export interface BoardQuery {
  scope?: Scope | undefined;
  group?: string | undefined;
  season?: string | undefined;
  playerId?: string | undefined;
}

/** A board, or one player's row on it. */
export interface BoardView extends Board {
  playerId: string | undefined;
}

/** A managed player has no board of its own, and may see its own row on its manager's. */
function boardReader(caller: Caller, playerId: string | undefined): Caller {
  if (caller.kind !== "player" || caller.managerId === null || caller.playerId !== playerId) return caller;
  return { ...caller, playerId: caller.managerId, managerId: null };
}

export async function findBoard(hall: Hall, caller: Caller, stat: string, query: BoardQuery): Promise<BoardView> {
  const { scope, group } = query;
  const playerId = query.playerId === undefined ? undefined : resolvePlayerId(caller, query.playerId);
  const reader = boardReader(caller, playerId);
  const season = query.season === undefined ? undefined : await readSeason(hall, reader, query.season);
  if (season && scope !== undefined && scope !== scopeOf(season))
    throw invalid("/scope", `That season's scope is ${scopeOf(season)}. Leave scope out.`);
  const board = season?.board ?? boardIn(scope ?? (group === undefined ? "all" : "managed"), reader);
  return { stat, seasonId: season?.id ?? LIFETIME, board, group, playerId };
}

export function isManaged({ board }: Board): boolean {
  return board !== PUBLIC_BOARD;
}

/** A rank holds on one board only, so each board refuses the cursors of the others. */
function cursorOf({ stat, seasonId, board, group }: Board): Cursor<Place> {
  const lifetime = { stat, managerId: board === PUBLIC_BOARD ? null : board, group };
  return new Cursor(digest(JSON.stringify(lifetime) + seasonId), Place);
}

async function rankedRows(db: Db, view: BoardView, paging: Paging): Promise<Page<ScoreRow & { rank: number }>> {
  if (view.playerId === undefined) {
    return cursorOf(view).page(
      paging,
      async (window) => ranked(await listScores(db, view, window), window.after),
      ({ score, playerId, rank, position }) => ({ score, playerId, rank, position }),
    );
  }
  if (paging.cursor !== undefined) throw invalid("/cursor", "With playerId there is only one page. Leave cursor out.");
  const row = await findScore(db, view, view.playerId);
  return { data: row ? [{ ...row, rank: 1 + (await countScoresAbove(db, view, row)) }] : [], nextCursor: null };
}

export async function pageOfStandings(
  hall: Hall,
  view: BoardView,
  paging: Paging,
  db: Db = hall.store.reader,
): Promise<Page<Standing>> {
  const { data, nextCursor } = await rankedRows(db, view, paging);
  if (!isManaged(view))
    return { nextCursor, data: data.map(({ rank, playerId, name, score }) => ({ rank, playerId, name, score })) };
  const statsOf = await loadStats(
    hall,
    db,
    data.map(({ playerId }) => playerId),
    view.seasonId,
  );
  return { nextCursor, data: data.map((row) => ({ ...row, stats: statsOf(row.playerId) })) };
}

/** Lends a way to read a board's pages as they all were at one moment. */
export function withStandings(
  hall: Hall,
  caller: Caller,
  view: BoardView,
  use: (read: (paging: Paging) => Promise<Page<Standing>>) => Promise<void>,
): Promise<void> {
  return hall.store.snapshots.read(partyOf(caller), (db) => use((paging) => pageOfStandings(hall, view, paging, db)));
}

/** A manager's leaderboard lists all its players, so those who are older than a game need a score of 0 in it. */
export async function addMissingScores(hall: Hall): Promise<void> {
  const { reader, queue } = hall.store;
  for (const name of scoreNames(hall))
    if (await lacksStat(reader, name))
      await queue.submit({}, async (batch) => insertZeroScores(await batch.forWriting(), name));
}
