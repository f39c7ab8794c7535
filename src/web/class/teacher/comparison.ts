// One lesson's results beside those of the lesson before it.
import Papa from "papaparse";
import type { Client, Schemas } from "../../../client/index.js";
import { allOf } from "../../requests/connect.js";
import type { Lesson } from "../lessons.js";
import type { Child, Roster } from "../roster.js";

export type Score = Schemas["BeatThatStats"];

interface Board {
  lesson: Lesson;
  /** By child, for those who finished a round. */
  scores: Map<string, Score>;
}

export interface Comparison {
  now: Board;
  before: Board | undefined;
}

async function readBoard(client: Client, lesson: Lesson): Promise<Board> {
  const query = { season: lesson.id, limit: 500 };
  const rows = await allOf((cursor) =>
    client.GET("/v1/leaderboards/beat-that", { params: { query: { ...query, cursor } } }),
  );
  return {
    lesson,
    scores: new Map(rows.flatMap(({ playerId, stats }) => (stats ? [[playerId, stats.beatThat]] : []))),
  };
}

/** A lesson in which nobody played, such as one started by mistake, is nothing to compare with. */
export async function compare(client: Client, lesson: Lesson, earlier: Lesson[]): Promise<Comparison> {
  const now = await readBoard(client, lesson);
  for (const other of earlier) {
    const before = await readBoard(client, other);
    if (before.scores.size > 0) return { now, before };
  }
  return { now, before: undefined };
}

/** The whole class, and those who played in this lesson and have left since. */
export function childrenIn({ now }: Comparison, { children, former }: Roster): Child[] {
  return [...children, ...former.filter(({ id }) => now.scores.has(id))];
}

export function percentBest(score: Score | undefined): number | undefined {
  return score?.arranged ? Math.floor((100 * score.arrangedBest) / score.arranged) : undefined;
}

/** In the teacher's time zone, and in an order that a spreadsheet reads and sorts. */
export const sortableDate = ({ startedAt }: Lesson): string =>
  new Date(startedAt).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });

const HEADINGS = ["Date", "Rounds", "Points", "Numbers made", "Best number", "Best number %"];

function cellsOf(board: Board | undefined, childId: string): (string | number | undefined)[] {
  const score = board?.scores.get(childId);
  return [
    board && sortableDate(board.lesson),
    score?.rounds,
    score?.points,
    score?.arranged,
    score?.arrangedBest,
    percentBest(score),
  ];
}

/** The byte order mark tells Excel that it is UTF-8. */
export function csvOf(comparison: Comparison, roster: Roster): string {
  const { now, before } = comparison;
  const rows = childrenIn(comparison, roster).map(({ id, name }) => [
    name,
    ...cellsOf(now, id),
    ...cellsOf(before, id),
  ]);
  const headings = ["Name", ...HEADINGS, ...HEADINGS.map((heading) => `Last lesson: ${heading}`)];
  return Papa.BYTE_ORDER_MARK + Papa.unparse([headings, ...rows], { escapeFormulae: true });
}
