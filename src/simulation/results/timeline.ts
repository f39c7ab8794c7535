// Bankrolls over time, for a chart.
import { Spread } from "./spread.js";

/** Only the first sessions are followed, so that memory does not grow with a run. */
export const MAX_FOLLOWED_SESSIONS = 10_000;
const MAX_SAMPLES = 200;

/** One session's bankroll at the start, and after every `stride` rolls. */
export interface Path {
  stride: number;
  bankrolls: number[];
}

export interface FinishedPath extends Path {
  rolls: number;
  final: number;
}

export interface Moment {
  roll: number;
  p5: number;
  median: number;
  p95: number;
}

/** A session's length is not known in advance, so a path that fills up drops every other sample. */
export function extend(path: Path, rolls: number, bankroll: number): void {
  if (rolls % path.stride !== 0) return;
  if (path.bankrolls.push(bankroll) <= MAX_SAMPLES) return;
  path.bankrolls = path.bankrolls.filter((_, index) => index % 2 === 0);
  path.stride *= 2;
}

/** A session that has ended keeps its final bankroll, so that the losers do not drop out of the picture. */
export function timelineOf(paths: FinishedPath[]): Moment[] {
  const longest = Math.max(...paths.map(({ rolls }) => rolls));
  const stride = Math.max(...paths.map((path) => path.stride));
  return Array.from({ length: Math.ceil(longest / stride) + 1 }, (_, index) => {
    const roll = Math.min(index * stride, longest);
    const spread = new Spread().add(
      paths.map((path) => (roll < path.rolls ? path.bankrolls[roll / path.stride] : undefined) ?? path.final),
    );
    return { roll, p5: spread.percentile(5), median: spread.percentile(50), p95: spread.percentile(95) };
  });
}
