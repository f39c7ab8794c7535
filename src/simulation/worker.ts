// What a thread does: a short turn of work, after which the pool may give it to someone else or stop.
import { Dice, startingState } from "./dice.js";
import type { Plan } from "./plan.js";
import { betAndRoll, finish, isOver, newSession, type Session } from "./session.js";
import { emptyTally, type Tally } from "./tally.js";

/** A turn's rolls times the strategy's bets, so that turns take about as long for any strategy. */
const WORK_A_TURN = 100_000;

/** The sessions from `first` up to but not including `end`. The first may already have begun. */
export interface Batch {
  first: number;
  end: number;
  paused?: { session: Session; dice: readonly number[] };
}

export interface Turn {
  tally: Tally;
  /** What is left of the batch. */
  rest: Batch | undefined;
}

export interface Task {
  plan: Plan;
  batch: Batch;
}

export default function takeTurn(task: Task): Turn {
  // V8 compares strings from another thread letter by letter, and parsed ones by address, which is much faster.
  Object.assign(task, JSON.parse(JSON.stringify(task)));
  const { plan } = task;
  const { first, end, paused } = task.batch;
  const tally = emptyTally();
  const maxRolls = Math.ceil(WORK_A_TURN / plan.bets.length);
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
