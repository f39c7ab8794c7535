// How an amount of coins is spread over sessions.
import { z } from "zod";
import { Coins, commonDivisor } from "../../rules/coins.js";
import { Count } from "../../rules/counts.js";

export const MAX_BINS = 20;

export const Distribution = z
  .object({ mean: z.number(), min: Coins, p5: Coins, median: Coins, p95: Coins, max: Coins })
  .meta({ id: "Distribution" });
type Distribution = z.infer<typeof Distribution>;

export const HistogramBin = z.object({ from: Coins, to: Coins, sessions: Count }).meta({ id: "HistogramBin" });
export type HistogramBin = z.infer<typeof HistogramBin>;

export class Spread {
  /** How many sessions had each amount. Far fewer entries than sessions, and percentiles stay exact. */
  private readonly counts = new Map<number, number>();
  private sessions = 0;
  private sorted: Float64Array | undefined;

  add(amounts: readonly number[]): this {
    for (const coins of amounts) this.counts.set(coins, (this.counts.get(coins) ?? 0) + 1);
    this.sessions += amounts.length;
    this.sorted = undefined;
    return this;
  }

  private get rising(): Float64Array {
    return (this.sorted ??= Float64Array.from(this.counts.keys()).toSorted());
  }

  shareOf(suits: (coins: number) => boolean): number {
    let count = 0;
    for (const [coins, sessions] of this.counts) if (suits(coins)) count += sessions;
    return count / this.sessions;
  }

  /** By nearest rank. */
  percentile(percent: number): number {
    let count = 0;
    return this.rising.find((coins) => (count += this.counts.get(coins) ?? 0) * 100 >= percent * this.sessions) ?? 0;
  }

  private mean(): number {
    let sum = 0n;
    for (const [coins, sessions] of this.counts) sum += BigInt(coins) * BigInt(sessions);
    return Number(sum) / this.sessions;
  }

  summary(mean = this.mean()): Distribution {
    const at = (percent: number): number => this.percentile(percent);
    return { mean, min: at(0), p5: at(5), median: at(50), p95: at(95), max: at(100) };
  }

  /** Sessions beyond the bins are left out. */
  histogram(min: number, max: number): HistogramBin[] {
    // Bankrolls move in steps. Bins that held unequal numbers of steps would make a smooth spread look like a comb.
    const step = this.rising.reduce((divisor, coins) => commonDivisor(Math.abs(coins - min), divisor), 0) || 1;
    const width = step * Math.ceil(((max - min) / step + 1) / MAX_BINS);
    const bins = Array.from({ length: Math.floor((max - min) / width) + 1 }, (_, index) => ({
      from: min + index * width,
      to: min + (index + 1) * width - 1,
      sessions: 0,
    }));
    for (const [coins, sessions] of this.counts) {
      const bin = bins[Math.floor((coins - min) / width)];
      if (bin) bin.sessions += sessions;
    }
    return bins;
  }
}
