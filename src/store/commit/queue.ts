import { setImmediate, setTimeout } from "node:timers/promises";
import { Refusal } from "../../rules/refusal.js";
import type { Database } from "../core/database.js";
import { describeFailure, failureOf, Unavailable, Unreadable } from "../core/failures.js";
import { Batch, type Needs } from "./batch.js";

/** A batch announces at most one id a job, and PostgreSQL takes notices below 8,000 bytes. */
const MAX_BATCH = 200;
const MAX_WAITING = 2000;
const MAX_LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 20;

interface Job {
  needs: Needs;
  queuedMs: number;
  /** Does the work, and returns what to call once it is durable. It may run again after a rollback. */
  run(batch: Batch): Promise<() => void>;
  fail(error: unknown): void;
}

/** Every write goes through here. It commits whatever is waiting in one transaction, and answers only afterwards. */
export class CommitQueue {
  /** Transactions committed, jobs in them, and jobs that were failed because the database could not take them. */
  readonly counts = { commits: 0, committedJobs: 0, unavailableJobs: 0 };
  private readonly waiting: Job[] = [];
  private draining: Promise<void> | undefined;
  private isClosed = false;
  /** Since when another connection has held the lock. */
  private busySinceMs: number | undefined;

  constructor(private readonly database: Database) {}

  get depth(): number {
    return this.waiting.length;
  }

  submit<T>(needs: Needs, work: (batch: Batch) => Promise<T>): Promise<T> {
    if (this.isClosed) return Promise.reject(new Unavailable("The server is stopping"));
    if (this.waiting.length >= MAX_WAITING) {
      this.counts.unavailableJobs++;
      return Promise.reject(new Unavailable(`${MAX_WAITING} writes are already waiting`));
    }
    return new Promise((resolve, fail) => {
      const run = async (batch: Batch): Promise<() => void> => {
        const value = await work(batch);
        return () => resolve(value);
      };
      this.waiting.push({ needs, queuedMs: performance.now(), run, fail });
      this.draining ??= this.drain();
    });
  }

  /** Finishes what is waiting, without waiting for anyone's lock, and takes no more. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      await this.gather();
      await this.commit(this.waiting.splice(0, MAX_BATCH));
    } while (this.waiting.length > 0);
    this.busySinceMs = undefined;
    this.draining = undefined;
  }

  /**
   * Yields until a turn of the event loop brings no more work. Node accepts one connection a turn, so with a batch in
   * every turn, new clients would queue for as many batches.
   */
  private async gather(): Promise<void> {
    let seen;
    do {
      seen = this.waiting.length;
      await setImmediate();
    } while (this.waiting.length > seen && this.waiting.length < MAX_BATCH);
  }

  private async commit(jobs: Job[]): Promise<void> {
    const answers: (() => void)[] = [];
    const progress = { isWorking: false };
    try {
      await this.database.transact(async (db) => {
        progress.isWorking = true;
        const batch = new Batch(db);
        await batch.prepare(jobs.map((job) => job.needs));
        for (const job of jobs) answers.push(await runInBatch(job, batch));
        await batch.flush();
        if (batch.announced.size > 0) await this.database.announce(db, [...batch.announced]);
        progress.isWorking = false;
      });
    } catch (error) {
      await this.recover(jobs, error, progress.isWorking);
      return;
    }
    this.busySinceMs = undefined;
    this.counts.commits++;
    this.counts.committedJobs += jobs.length;
    for (const answer of answers) answer();
  }

  private async recover(jobs: Job[], error: unknown, wasWorking: boolean): Promise<void> {
    const failure = failureOf(error);
    if (failure === "busy") await this.waitForLock(jobs, error);
    else if (failure === "outage" || !wasWorking) {
      // A failed COMMIT may have been stored after all, so it is never run again. Clients retry with their keys.
      this.failAsUnavailable(jobs, error);
      await this.database.reset().catch(() => undefined);
    } else if (jobs.length === 1) jobs[0]?.fail(error);
    else {
      // Halving finds the one bad job in a few commits, where trying each alone would take one for every job.
      const half = Math.ceil(jobs.length / 2);
      await this.commit(jobs.slice(0, half));
      await this.commit(jobs.slice(half));
    }
  }

  /** Puts jobs back at the head of the queue, and fails those that have waited too long for the lock. */
  private async waitForLock(jobs: Job[], error: unknown): Promise<void> {
    const sinceMs = (this.busySinceMs ??= performance.now());
    await setTimeout(LOCK_RETRY_MS);
    this.waiting.unshift(...jobs);
    const limitMs = performance.now() - MAX_LOCK_WAIT_MS;
    const firstKept = this.isClosed ? -1 : this.waiting.findIndex((job) => Math.max(job.queuedMs, sinceMs) > limitMs);
    this.failAsUnavailable(this.waiting.splice(0, firstKept === -1 ? Infinity : firstKept), error);
  }

  private failAsUnavailable(jobs: Job[], error: unknown): void {
    this.counts.unavailableJobs += jobs.length;
    for (const job of jobs) job.fail(new Unavailable(describeFailure(error)));
  }
}

/**
 * A job that is refused, or meets a damaged game, before it has saved anything leaves the batch standing.
 * A refusal may rest on earlier jobs, so it too waits for the commit.
 */
async function runInBatch(job: Job, batch: Batch): Promise<() => void> {
  const { saves } = batch;
  try {
    return await job.run(batch);
  } catch (error) {
    if ((error instanceof Refusal || error instanceof Unreadable) && batch.saves === saves)
      return () => job.fail(error);
    throw error;
  }
}
