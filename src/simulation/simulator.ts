// Shares simulations out over worker threads.
import { Piscina } from "piscina";
import type { Plan } from "./plan.js";
import { type Difference, PairedSessions } from "./results/difference.js";
import { type Report, reportOf } from "./results/report.js";
import { Total } from "./results/tally.js";
import { stopThreads, workerBeside } from "./threads.js";
import type { SessionRange, Task, Slice } from "./worker.js";

const IDLE_THREAD_MS = 10_000;
/** Enough to keep many threads busy to the end. */
const RANGES = 64;
const MAX_RANGE_SESSIONS = 20_000;

interface RunOptions {
  /** Once it is aborted, the run ends with the slices that are under way. */
  signal?: AbortSignal;
  /** Given the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Result {
  total: Total;
  /** From the first plan, for each of the others. */
  difference: Difference | undefined;
}

/** The split does not depend on the number of threads, and so neither does the answer. */
function* rangesOf({ sessions }: Plan): Generator<SessionRange> {
  const size = Math.min(Math.ceil(sessions / RANGES), MAX_RANGE_SESSIONS);
  for (let first = 0; first < sessions; first += size) yield { first, end: Math.min(first + size, sessions) };
}

/** In sessions, with a fraction for one that has begun. */
function workIn(range: SessionRange | undefined, plan: Plan): number {
  return range ? range.end - range.first - (range.paused?.session.table.rollCount ?? 0) / plan.rolls : 0;
}

export class Simulator {
  private readonly pool: Piscina<Task, Slice>;

  /** No thread starts until there is work for it. */
  constructor(private readonly threads: number) {
    this.pool = new Piscina({
      ...workerBeside(import.meta.url),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_THREAD_MS,
      stricterFIFO: true,
      recordTiming: false,
    });
  }

  async run(plan: Plan, options: RunOptions = {}): Promise<Report> {
    const [{ total }] = await this.compare([{ plan }], options);
    return reportOf(total, plan);
  }

  /**
   * Plays plans that have the same sessions and dice. It queues one slice for each thread at a time, so that runs take
   * turns and a small one never waits for a large.
   */
  async compare<T extends { plan: Plan }>(
    [first, ...others]: [T, ...T[]],
    { signal, onProgress }: RunOptions = {},
  ): Promise<[T & Result, ...(T & Result)[]]> {
    const firstTotal = new Total();
    const rivals = others.map((entry) => ({ entry, total: new Total(), paired: new PairedSessions() }));
    const ranges = rangesOf(first.plan);
    let done = 0;

    const finalsOf = async (plan: Plan, whole: SessionRange, total: Total): Promise<number[]> => {
      const finals: number[][] = [];
      for (let range: SessionRange | undefined = whole; range;) {
        signal?.throwIfAborted();
        const { tally, rest }: Slice = await this.pool.run({ plan, range });
        total.add(tally);
        finals.push(tally.finalBankrolls);
        done += workIn(range, plan) - workIn(rest, plan);
        onProgress?.(done / plan.sessions / (1 + others.length));
        range = rest;
      }
      return others.length > 0 ? finals.flat() : [];
    };
    // Every plan plays a range before the next is begun, so only one range's results are held for pairing.
    const playRanges = async (): Promise<void> => {
      for (const range of ranges) {
        const firstFinals = await finalsOf(first.plan, range, firstTotal);
        for (const { entry, total, paired } of rivals)
          paired.add(await finalsOf(entry.plan, range, total), firstFinals);
      }
    };
    await Promise.all(Array.from({ length: this.threads }, playRanges));
    return [
      { ...first, total: firstTotal, difference: undefined },
      ...rivals.map(({ entry, total, paired }) => ({ ...entry, total, difference: paired.difference() })),
    ];
  }

  /** Stops the threads at once. Runs that are under way fail. */
  close(): Promise<void> {
    return stopThreads(this.pool);
  }
}
