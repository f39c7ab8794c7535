// Shares simulations out over worker threads.
import { extname } from "node:path";
import { Piscina } from "piscina";
import type { Plan } from "./plan.js";
import { type Report, reportOf } from "./report.js";
import { Total } from "./tally.js";
import type { Batch, Task, Turn } from "./worker.js";

const IDLE_THREAD_MS = 10_000;
/** Enough to keep many threads busy to the end. */
const BATCHES = 64;
const MAX_BATCH_SESSIONS = 20_000;

// A thread loads its code by itself. Run from source, as in development and tests, it needs tsx to do so.
const EXTENSION = extname(import.meta.url);
const WORKER = {
  filename: new URL(`worker${EXTENSION}`, import.meta.url).href,
  execArgv: EXTENSION === ".ts" ? ["--import", "tsx"] : [],
};

interface RunOptions {
  /** Once it is aborted, the run ends with the turns that are under way. */
  signal?: AbortSignal;
  /** Given the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The split does not depend on the number of threads, and so neither does the answer. */
function* batchesOf({ sessions }: Plan): Generator<Batch> {
  const size = Math.min(Math.ceil(sessions / BATCHES), MAX_BATCH_SESSIONS);
  for (let first = 0; first < sessions; first += size) yield { first, end: Math.min(first + size, sessions) };
}

/** In sessions, with a fraction for one that has begun. */
function workIn(batch: Batch | undefined, plan: Plan): number {
  return batch ? batch.end - batch.first - (batch.paused?.session.table.rollCount ?? 0) / plan.rolls : 0;
}

export class Simulator {
  private readonly pool: Piscina<Task, Turn>;

  /** No thread starts until there is work for it. */
  constructor(private readonly threads: number) {
    this.pool = new Piscina({
      ...WORKER,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_THREAD_MS,
      stricterFIFO: true,
      recordTiming: false,
    });
  }

  /** A run queues one turn for each thread at a time, so that runs take turns and a small one never waits for a large. */
  async run(plan: Plan, { signal, onProgress }: RunOptions = {}): Promise<Report> {
    const total = new Total();
    const batches = batchesOf(plan);
    let done = 0;
    const playBatches = async (): Promise<void> => {
      for (const whole of batches) {
        for (let batch: Batch | undefined = whole; batch;) {
          signal?.throwIfAborted();
          const { tally, rest }: Turn = await this.pool.run({ plan, batch });
          total.add(tally);
          done += workIn(batch, plan) - workIn(rest, plan);
          onProgress?.(done / plan.sessions);
          batch = rest;
        }
      }
    };
    await Promise.all(Array.from({ length: this.threads }, playBatches));
    return reportOf(total, plan);
  }

  /** Stops the threads at once. Runs that are under way fail. */
  close(): Promise<void> {
    return this.pool.destroy();
  }
}
