// What a simulation found.
import { z } from "zod";
import { Coins } from "../../rules/coins.js";
import { CoinChange, Count, Ordinal } from "../../rules/counts.js";
import { Refusal } from "../../rules/refusal.js";
import { Distribution, HistogramBin, MAX_BINS } from "./spread.js";
import type { Total } from "./tally.js";
import { MAX_TRACED_BETS, TracedRoll } from "./trace.js";

/** What a report needs to know of the plan. */
interface Run {
  seed: number;
  dice: number[][] | null;
  sessions: number;
  bankroll: number;
  cheapestBet: number;
  trace: boolean;
}

const Rate = z.number().min(0).max(1);

export const Report = z
  .object({
    seed: z.int().describe("Send it again for the same dice. 0 if the request gave its `dice`."),
    sessions: Ordinal,
    rolls: Count.describe("Over all sessions, without playOutRolls."),
    playOutRolls: Count.describe("The rolls that decided what still rode when sessions stopped."),
    wagered: Coins.describe("All settled stakes, pushes included."),
    net: CoinChange.describe("The player's gain over all sessions."),
    expectedNet: z
      .number()
      .describe("The sum of each settled bet's exact expectation: what net would be without luck."),
    edge: z.number().nullable().describe("The house's measured edge: -net / wagered. Null if nothing was wagered."),
    edgeStandardError: z.number().nullable().describe("Null if fewer than two shooters' hands settled a bet."),
    winRate: Rate.describe("The share of sessions that ended ahead."),
    bustRate: Rate.describe("The share that ended with too little for the strategy's cheapest bet."),
    finalBankroll: Distribution,
    drawdown: Distribution.describe("Each session's deepest fall from its peak."),
    histogram: z
      .array(HistogramBin)
      .describe(`Final bankrolls, in up to ${MAX_BINS} equal bins. Both ends are included.`),
    trace: z.array(TracedRoll).optional().describe("If asked for: each roll of the first session, with its play-out."),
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

function wholeTrace({ trace }: Total): TracedRoll[] {
  if (trace.reduce((count, { bets }) => count + bets.length, 0) <= MAX_TRACED_BETS) return trace;
  throw new Refusal(
    "limit-exceeded",
    `A trace lists at most ${MAX_TRACED_BETS} bets over all its rolls, and this one passed that at roll ${trace.length}. Use fewer rolls.`,
    { max: MAX_TRACED_BETS },
  );
}

export function reportOf(total: Total, { seed, dice, sessions, bankroll, cheapestBet, trace }: Run): Report {
  const wagered = exactCoins(total.of("wagered"));
  const net = exactCoins(total.of("net"));
  const edge = wagered === 0 ? null : (0 - net) / wagered;
  const finals = total.finalBankrolls;
  const finalBankroll = finals.summary(bankroll + net / sessions);
  return {
    seed: dice ? 0 : seed,
    sessions,
    rolls: Number(total.of("rolls")),
    playOutRolls: Number(total.of("playOutRolls")),
    wagered,
    net,
    expectedNet: total.expectedNet.valueOf(),
    edge,
    edgeStandardError: edge === null ? null : standardError(total, edge),
    winRate: finals.shareOf((coins) => coins > bankroll),
    bustRate: finals.shareOf((coins) => coins < cheapestBet),
    finalBankroll,
    drawdown: total.drawdowns.summary(),
    histogram: finals.histogram(finalBankroll.min, finalBankroll.max),
    ...(trace && { trace: wholeTrace(total) }),
  };
}
