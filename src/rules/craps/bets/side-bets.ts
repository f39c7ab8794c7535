// Decisions for the bets that keep their own progress from roll to roll.
import { type ByNumber, type Decision, type Payout, toOne } from "./decisions.js";
import { outcomeOf, type Roll, ways } from "../rolls.js";
import type { Bet, Table } from "../table.js";

/** Whether a roll adds to a bet's progress. */
type Counts = (bet: Bet, roll: Roll, table: Table) => boolean;

function countSoFar(bet: Pick<Bet, "progress">): number {
  return bet.progress?.length ?? 0;
}

function isNew(bet: Pick<Bet, "progress">, total: number): boolean {
  return bet.progress?.includes(total) !== true;
}

function noting(counts: Counts): NonNullable<Decision["advance"]> {
  return (bet, roll, table) => {
    if (counts(bet, roll, table)) bet.progress = [...(bet.progress ?? []), roll.total].toSorted((a, b) => a - b);
  };
}

function collectBeforeSeven(counts: Counts, needed: (bet: Bet) => number, ratio: ByNumber): Decision {
  return {
    pays: (spot) => [ratio(spot.number)],
    decide: (bet, roll, table) => {
      if (roll.total === 7) return "lose";
      return counts(bet, roll, table) && countSoFar(bet) + 1 === needed(bet) ? ratio(bet.number) : undefined;
    },
    advance: noting(counts),
  };
}

export function everyTotalBeforeSeven(totals: readonly number[], win: number): Decision {
  const ratio = toOne(win);
  const decision = collectBeforeSeven(
    (bet, { total }) => totals.includes(total) && isNew(bet, total),
    () => totals.length,
    () => ratio,
  );
  return { ...decision, needs: (bet) => totals.filter((total) => isNew(bet, total)) };
}

/** The repeats needed are the number of ways to roll the total, plus one: 2 twice, 6 six times. */
export function repeatsBeforeSeven(ratio: ByNumber): Decision {
  const repeats = ({ number }: Pick<Bet, "number">): number => ways(number ?? 7) + 1;
  return {
    ...collectBeforeSeven((bet, roll) => roll.total === bet.number, repeats, ratio),
    needs: (bet) => Array.from({ length: repeats(bet) - countSoFar(bet) }, () => bet.number ?? 7),
  };
}

export function differentPointsMade(winByCount: Record<number, number>): Decision {
  const pays = Object.entries(winByCount).map(([count, win]) => ({
    ...toOne(win),
    count: Number(count),
    when: `for ${count} points`,
  }));
  const payoutFor = (count: number): Payout | undefined => pays.find((payout) => payout.count === count);
  const counts: Counts = (bet, { total }, table) => total === table.point && isNew(bet, total);
  return {
    followsPoint: true,
    pays: () => pays,
    decide: (bet, roll, table) => {
      if (outcomeOf(roll.total, table.point, table.rules) === "sevenOut") return payoutFor(countSoFar(bet)) ?? "lose";
      const top = pays.at(-1);
      return counts(bet, roll, table) && countSoFar(bet) + 1 === top?.count ? top : undefined;
    },
    advance: noting(counts),
  };
}
