// How two strategies differ on the same dice.

/** In coins for each session. */
export interface Difference {
  mean: number;
  /** Null after a single session. */
  standardError: number | null;
}

/** Takes the difference session by session, so that the luck which both share cancels. The sums are exact. */
export class PairedSessions {
  private count = 0n;
  private sum = 0n;
  private squares = 0n;

  /** The final bankrolls of the same sessions under each strategy. */
  add(finals: readonly number[], others: readonly number[]): void {
    finals.forEach((coins, index) => {
      const difference = BigInt(coins - (others[index] ?? coins));
      this.count++;
      this.sum += difference;
      this.squares += difference * difference;
    });
  }

  difference(): Difference {
    const { count, sum, squares } = this;
    const standardError =
      count < 2 ? null : Math.sqrt(Number(count * squares - sum * sum) / Number(count - 1n)) / Number(count);
    return { mean: Number(sum) / Number(count), standardError };
  }
}
