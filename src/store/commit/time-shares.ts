// Bounds a batch by the work in it, so that nobody waits long behind another household's writes.

/** Showing the answers, after the commit, takes about twice as long again. */
const HOUSEHOLD_MS = 4;
const BATCH_MS = 25;
const HOUSEHOLD_JOBS = 64;

/** What each household has used of one batch. */
export class TimeShares {
  private readonly used = new Map<string, { jobs: number; ms: number }>();
  private totalMs = 0;

  hasTime(household: string): boolean {
    return this.totalMs < BATCH_MS && (this.used.get(household)?.ms ?? 0) < HOUSEHOLD_MS;
  }

  charge(household: string, ms: number): void {
    const used = this.used.get(household) ?? { jobs: 0, ms: 0 };
    this.used.set(household, used);
    used.jobs++;
    used.ms += ms;
    this.totalMs += ms;
  }

  /** Whether a household took a whole batch's time, with a write that could not be cut short. */
  wasFilledBy(household: string): boolean {
    return (this.used.get(household)?.ms ?? 0) >= BATCH_MS;
  }

  /** How many of a household's jobs the next batch should take. It loads what they need, even if time then runs out. */
  nextQuota(household: string): number {
    const used = this.used.get(household);
    return used && used.ms >= HOUSEHOLD_MS ? Math.min(HOUSEHOLD_JOBS, 2 * used.jobs) : HOUSEHOLD_JOBS;
  }
}
