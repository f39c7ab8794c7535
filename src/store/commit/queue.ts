import { setImmediate, setTimeout } from "node:timers/promises";
import { Refusal } from "../../rules/refusal.js";
import { allFinished } from "../core/all-finished.js";
import type { Arrivals } from "../core/arrivals.js";
import type { Database } from "../core/database.js";
import { describeFailure, failureOf, Unavailable, Unreadable } from "../core/failures.js";
import { FairLine, type Party, SERVER, type Stopwatch } from "../core/fair-line.js";
import { Batch, type Needs } from "./batch.js";
import { TimeShares } from "./time-shares.js";

const MAX_BATCH = 200;
/** Whoever floods the queue meets a limit of its own first. */
const MAX_WAITING = { member: 1000, household: 2000, all: 10_000 };
const MAX_LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 20;

interface Job {
  party: Party;
  needs: Needs;
  queuedMs: number;
  /** Does the work, and returns what to call once it is durable. It may run again after a rollback. */
  run(batch: Batch): Promise<() => void>;
  fail(error: unknown): void;
}

/** Every write goes through here. It commits a share of each household's waiting writes in one transaction, and answers only afterwards. */
export class CommitQueue {
  /** Transactions committed, jobs in them, and jobs that were failed because the database could not take them. */
  readonly counts = { commits: 0, committedJobs: 0, unavailableJobs: 0 };
  private readonly waiting = new FairLine<Job>();
  private lastShares = new TimeShares();
  private draining: Promise<void> | undefined;
  private isClosed = false;
  /** Since when another connection has held the lock. */
  private busySinceMs: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly arrivals: Arrivals,
    private readonly stopwatch: Stopwatch,
  ) {}

  get depth(): number {
    return this.waiting.size;
  }

  get isBusy(): boolean {
    return this.draining !== undefined;
  }

  submit<T>(needs: Needs, work: (batch: Batch) => Promise<T>, party: Party = SERVER): Promise<T> {
    if (this.isClosed) return Promise.reject(new Unavailable("The server is stopping"));
    const { member, household } = this.waiting.sizeFor(party);
    // In a full queue, a household that has nothing waiting still gets one place.
    const places = this.depth < MAX_WAITING.all ? MAX_WAITING.household : 1;
    if (member >= MAX_WAITING.member || household >= places) {
      this.counts.unavailableJobs++;
      return Promise.reject(new Unavailable("Too many writes are already waiting"));
    }
    return new Promise((resolve, fail) => {
      const run = async (batch: Batch): Promise<() => void> => {
        const value = await work(batch);
        return () => resolve(value);
      };
      this.waiting.push({ party, needs, queuedMs: performance.now(), run, fail });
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
      await this.commit(this.nextBatch());
    } while (this.waiting.size > 0);
    this.busySinceMs = undefined;
    this.draining = undefined;
  }

  /** Yields until a turn of the event loop brings no more work, and no more connections. */
  private async gather(): Promise<void> {
    let seen;
    do {
      seen = this.waiting.size;
      await setImmediate();
    } while (this.waiting.size > seen && this.waiting.size < MAX_BATCH);
    await new Promise<void>(this.arrivals.after);
  }

  /** A household that filled the last batch sits this one out, so that the others wait for one long write and not two. */
  private nextBatch(): Job[] {
    const { lastShares } = this;
    const jobs = this.take((household) => (lastShares.wasFilledBy(household) ? 0 : lastShares.nextQuota(household)));
    return jobs.length > 0 ? jobs : this.take((household) => lastShares.nextQuota(household));
  }

  private take(quotaOf: (household: string) => number): Job[] {
    const jobs: Job[] = [];
    const taken = new Map<string, number>();
    const mayGo = (household: string): boolean => (taken.get(household) ?? 0) < quotaOf(household);
    while (jobs.length < MAX_BATCH) {
      const job = this.waiting.shift(mayGo);
      if (!job) break;
      jobs.push(job);
      taken.set(job.party.household, (taken.get(job.party.household) ?? 0) + 1);
    }
    return jobs;
  }

  private async commit(jobs: Job[]): Promise<void> {
    const answers: (() => void)[] = [];
    const leftOver: Job[] = [];
    const shares = new TimeShares();
    const progress = { isWorking: false };
    try {
      await this.database.transact(async (db) => {
        progress.isWorking = true;
        const batch = new Batch(db);
        await batch.prepare(jobs.map((job) => job.needs));
        for (const job of jobs) {
          const startMs = this.stopwatch();
          if (shares.hasTime(job.party.household)) {
            answers.push(await runInBatch(job, batch));
            shares.charge(job.party.household, this.stopwatch() - startMs);
          } else leftOver.push(job);
        }
        if (batch.saves > 0) await allFinished(this.database.announce(db, batch.notices), batch.flush());
        progress.isWorking = false;
      });
    } catch (error) {
      await this.recover(jobs, error, progress.isWorking);
      return;
    }
    this.busySinceMs = undefined;
    this.counts.commits++;
    this.counts.committedJobs += answers.length;
    this.lastShares = shares;
    this.waiting.putBack(leftOver);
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
    this.waiting.putBack(jobs);
    const limitMs = performance.now() - MAX_LOCK_WAIT_MS;
    const overdue = this.waiting.remove((job) => this.isClosed || Math.max(job.queuedMs, sinceMs) <= limitMs);
    this.failAsUnavailable(overdue, error);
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
