// What a simulation found.
import { z } from "zod";
import { Coins, commonDivisor } from "../rules/coins.js";
import { CoinChange, Count, Ordinal } from "../rules/counts.js";
import { Refusal } from "../rules/refusal.js";
import type { Plan } from "./plan.js";
import type { Total } from "./tally.js";

const MAX_BINS = 20;

const Rate = z.number().min(0).max(1);

export const Report = z
  .object({
    seed: z.int().describe("Send it again for the same dice."),
    sessions: Ordinal,
    rolls: Count.describe("Over all sessions, without playOutRolls."),
    playOutRolls: Count.describe("The rolls that decided what still rode when sessions stopped."),
    wagered: Coins.describe("All settled stakes, pushes included."),
    net: CoinChange.describe("The player's gain over all sessions."),
    edge: z.number().nullable().describe("The house's measured edge: -net / wagered. Null if nothing was wagered."),
    edgeStandardError: z.number().nullable().describe("Null if fewer than two shooters' hands settled a bet."),
    winRate: Rate.describe("The share of sessions that ended ahead."),
    bustRate: Rate.describe("The share that ended with too little for the strategy's cheapest bet."),
    finalBankroll: z
      .object({ mean: z.number(), min: Coins, p5: Coins, median: Coins, p95: Coins, max: Coins })
      .meta({ id: "Distribution" }),
    histogram: z
      .array(z.object({ from: Coins, to: Coins, sessions: Count }).meta({ id: "HistogramBin" }))
      .describe(`Final bankrolls, in up to ${MAX_BINS} equal bins. Both ends are included.`),
  })
  .meta({ id: "SimulationReport" });
export type Report = z.infer<typeof Report>;

function exactCoins(coins: bigint): number {
  if (Number.isSafeInteger(Number(coins))) return Number(coins);
  throw new Refusal(
    "limit-exceeded",
    `The stakes add up to more than ${Number.MAX_SAFE_INTEGER} coins, which JSON cannot carry exactly. Use smaller stakes or fewer rolls.`,
    { max: Number.MAX_SAFE_INTEGER },
  );
}

/** The standard error of a ratio, from how far each hand's net lies from what the edge predicts for its stakes. */
function standardError(total: Total, edge: number): number | null {
  const hands = Number(total.of("hands"));
  if (hands < 2) return null;
  const squares =
    Number(total.of("netSquared")) +
    2 * edge * Number(total.of("wageredTimesNet")) +
    edge ** 2 * Number(total.of("wageredSquared"));
  return Math.sqrt((Math.max(0, squares) * hands) / (hands - 1)) / Number(total.of("wagered"));
}

/** The final bankrolls of all sessions. */
class Spread {
  private readonly rising: Float64Array;

  constructor(
    private readonly counts: Map<number, number>,
    private readonly sessions: number,
  ) {
    this.rising = Float64Array.from(counts.keys()).toSorted();
  }

  shareOf(suits: (coins: number) => boolean): number {
    let count = 0;
    for (const [coins, sessions] of this.counts) if (suits(coins)) count += sessions;
    return count / this.sessions;
  }

  /** A percentile of the final bankrolls, by nearest rank. */
  percentile(percent: number): number {
    let count = 0;
    return this.rising.find((coins) => (count += this.counts.get(coins) ?? 0) * 100 >= percent * this.sessions) ?? 0;
  }

  histogram(min: number, max: number): Report["histogram"] {
    // Bankrolls move in steps. Bins that held unequal numbers of steps would make a smooth spread look like a comb.
    const step = this.rising.reduce((divisor, coins) => commonDivisor(coins - min, divisor), 0) || 1;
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

export function reportOf(total: Total, { seed, sessions, bankroll, cheapestBet }: Plan): Report {
  const wagered = exactCoins(total.of("wagered"));
  const net = exactCoins(total.of("net"));
  const edge = wagered === 0 ? null : (0 - net) / wagered;
  const spread = new Spread(total.finalBankrolls, sessions);
  const [min, max] = [spread.percentile(0), spread.percentile(100)];
  return {
    seed,
    sessions,
    rolls: Number(total.of("rolls")),
    playOutRolls: Number(total.of("playOutRolls")),
    wagered,
    net,
    edge,
    edgeStandardError: edge === null ? null : standardError(total, edge),
    winRate: spread.shareOf((coins) => coins > bankroll),
    bustRate: spread.shareOf((coins) => coins < cheapestBet),
    finalBankroll: {
      mean: bankroll + net / sessions,
      min,
      p5: spread.percentile(5),
      median: spread.percentile(50),
      p95: spread.percentile(95),
      max,
    },
    histogram: spread.histogram(min, max),
  };
}
