// What a thread does: a short slice of work, after which the pool can give the thread to another run.
import { CodeBettor } from "./code/bettor.js";
import type { Strategy } from "./code/index.js";
import { flushOutput, loadStrategy } from "./code/loading.js";
import { Dice, givenDice, startingState } from "./dice.js";
import { type Memo, memoOf } from "./memo/memo.js";
import type { Plan } from "./plan.js";
import { type Change, Expectation } from "./results/expectation.js";
import { emptyTally, type Tally } from "./results/tally.js";
import { newSession, play, type Session } from "./session.js";
import { DataBettor } from "./strategies/betting.js";

/** Some tens of milliseconds, for any strategy of data. */
const WORK_PER_SLICE = 100_000;

/** The sessions from `first` up to but not including `end`. The first may already have begun. */
export interface SessionRange {
  first: number;
  end: number;
  paused?: { session: Session; dice: readonly number[] };
}

export interface Slice {
  tally: Tally;
  /** What is left of the range. */
  rest: SessionRange | undefined;
}

export interface Task {
  plan: Plan;
  range: SessionRange;
}

function nameOf({ dice, seed }: Plan, index: number): string {
  return dice ? "the given dice" : `session ${index + 1} of seed ${seed}`;
}

interface Means {
  work?: number;
  /** The plan's code, loaded. */
  strategy?: Strategy;
  memo?: Memo;
}

export function playRange({ plan, range }: Task, { work = WORK_PER_SLICE, strategy, memo }: Means): Slice {
  const { first, end, paused } = range;
  const tally = emptyTally();
  const expectation = new Expectation(plan.rules);
  const onChange = (change: Change): void => expectation.countChange(change);
  const budget = { work };
  let rest: SessionRange | undefined;
  for (let index = first; index < end && !rest; index++) {
    const resumed = index === first ? paused : undefined;
    const session = resumed?.session ?? newSession(plan, index);
    const seeded = new Dice(resumed?.dice ?? startingState(plan.seed, index));
    const dice = plan.dice ? givenDice(plan.dice, session.table.rollCount) : seeded;
    const seat = { table: session.table, purse: session.purse, onChange };
    const bettor =
      strategy && plan.code
        ? new CodeBettor(seat, strategy, plan.code, nameOf(plan, index))
        : new DataBettor(seat, session.bets);
    if (!play({ plan, session, bettor, dice, tally, expectation, memo }, budget))
      rest = { first: index, end, paused: { session, dice: seeded.state } };
  }
  memo?.countInto(expectation);
  tally.expectedNet = expectation.net().toFraction();
  return { tally, rest };
}

export default async function playSlice(task: Task): Promise<Slice> {
  // V8 compares strings from another thread letter by letter, and parsed ones by address, which is much faster.
  Object.assign(task, JSON.parse(JSON.stringify(task)));
  const { bets, rules, code } = task.plan;
  if (!code) return playRange(task, { memo: memoOf(bets, rules) });
  try {
    return playRange(task, { strategy: (await loadStrategy(code)).default });
  } finally {
    await flushOutput();
  }
}
