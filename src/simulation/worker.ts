// What a thread does: a short slice of work, after which the pool can give the thread to another run.
import { Dice, startingState } from "./dice.js";
import type { Plan } from "./plan.js";
import { betAndRoll, finish, isOver, newSession, type Session } from "./session.js";
import { emptyTally, type Tally } from "./tally.js";

/** A slice's rolls times the strategy's bets, so that slices take about as long for any strategy. */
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

export default function playSlice(task: Task): Slice {
  // V8 compares strings from another thread letter by letter, and parsed ones by address, which is much faster.
  Object.assign(task, JSON.parse(JSON.stringify(task)));
  const { plan } = task;
  const { first, end, paused } = task.range;
  const tally = emptyTally();
  const maxRolls = Math.ceil(WORK_PER_SLICE / plan.bets.length);
  for (let index = first; index < end; index++) {
    const resumed = index === first ? paused : undefined;
    const session = resumed?.session ?? newSession(plan);
    const dice = new Dice(resumed?.dice ?? startingState(plan.seed, index));
    while (!isOver(session, plan)) {
      if (tally.rolls + tally.playOutRolls >= maxRolls)
        return { tally, rest: { first: index, end, paused: { session, dice: dice.state } } };
      betAndRoll(session, dice, tally);
    }
    finish(session, dice, tally);
  }
  return { tally, rest: undefined };
}
