// A strategy of data comes to the same few positions again and again, so a thread remembers each step that it has played.
import { LRUCache } from "lru-cache";
import type { Roll } from "../../rules/craps/rolls.js";
import { type CrapsRules, emptyTable } from "../../rules/craps/table.js";
import type { Expectation } from "../results/expectation.js";
import type { PlannedBet } from "../strategies/planning.js";
import { covers, keptBet } from "../strategies/progress.js";
import { partsOf } from "./parts.js";
import {
  areAlike,
  copyOf,
  DIFFERENT_ROLLS,
  indexOf,
  keyOf,
  type Position,
  type State,
  type Step,
  stepFrom,
} from "./steps.js";

/** These bound a thread's memory. Beyond them, rolls are played in full. */
const MAX_STRATEGIES = 32;
const MAX_SIZE = 30_000;

/**
 * A step takes several rolls' time to work out, and may never be used again. So rolls that are played in full earn
 * the steps, and a strategy that never repeats itself loses little.
 */
const ROLLS_FOR_A_STEP = 10;
const MAX_STEPS_EARNED = 1000;

export interface Part {
  /** Of its bets in the strategy. */
  indexes: number[];
  positions: Map<string, Position>;
}

/** Where one part stands in a session. */
export interface Marker {
  part: Part;
  position: Position;
  /** The step that it is about to take. */
  step: Step | undefined;
}

export class Memo {
  private readonly parts: Part[];
  private readonly start: Marker[];
  private readonly steps: Step[] = [];
  /** About how many objects it holds: steps, settlements and bets. */
  private size = 0;
  private stepsEarned = MAX_STEPS_EARNED / 10;

  constructor(bets: PlannedBet[], rules: CrapsRules) {
    this.parts = partsOf(bets).map((indexes) => ({ indexes, positions: new Map() }));
    this.start = this.split({ table: emptyTable(rules), bets: bets.map(keptBet) });
  }

  /** Undefined if there is no room for more positions. */
  markersAt(session: State): Marker[] | undefined {
    if (session.table.rollCount === 0)
      return this.start.map(({ part, position }) => ({ part, position, step: undefined }));
    return this.size < 2 * MAX_SIZE ? this.split(session) : undefined;
  }

  /** Undefined if the step is new, and cannot be afforded. */
  workOut({ part, position }: Marker, roll: Roll): Step | undefined {
    if (this.stepsEarned < 1 || this.size >= MAX_SIZE) return undefined;
    this.stepsEarned--;
    const step = stepFrom(position, roll, (state) => this.positionOf(part, state));
    // Most rolls do the same as some other. Sharing their step keeps the memo within the processor's cache.
    const alike = position.steps.find((other) => other && areAlike(other, step));
    if (!alike) {
      this.steps.push(step);
      this.size += 1 + step.settlements.length;
    }
    return (position.steps[indexOf(roll)] = alike ?? step);
  }

  /** For a roll that was played in full. */
  earn(): void {
    this.stepsEarned = Math.min(this.stepsEarned + 1 / ROLLS_FOR_A_STEP, MAX_STEPS_EARNED);
  }

  /** Hands over the bets of the steps that were taken since it last did. */
  countInto(expectation: Expectation): void {
    for (const step of this.steps) {
      if (step.times === 0) continue;
      for (const settlement of step.settlements) expectation.countSettlement(settlement, step.times);
      for (const change of step.changes) expectation.countChange(change, step.times);
      step.times = 0;
    }
  }

  private split({ table, bets: all }: State): Marker[] {
    return this.parts.map((part) => {
      const bets = part.indexes.flatMap((index) => all[index] ?? []);
      const own = table.bets.filter((bet) => bets.some(({ planned }) => covers(planned.spot, bet)));
      const position = this.positionOf(part, copyOf({ table: { ...table, bets: own }, bets }));
      return { part, position, step: undefined };
    });
  }

  private positionOf({ positions }: Part, state: State): Position {
    const key = keyOf(state);
    let position = positions.get(key);
    if (!position) {
      position = {
        table: state.table,
        bets: state.bets,
        steps: Array.from({ length: DIFFERENT_ROLLS }, () => undefined),
      };
      positions.set(key, position);
      this.size += 1 + state.bets.length + state.table.bets.length;
    }
    return position;
  }
}

const memos = new LRUCache<string, Memo>({ max: MAX_STRATEGIES });

export function memoOf(bets: PlannedBet[], rules: CrapsRules): Memo {
  const key = JSON.stringify([bets, rules]);
  const memo = memos.get(key) ?? new Memo(bets, rules);
  memos.set(key, memo);
  return memo;
}
