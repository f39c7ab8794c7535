// The running sums of a simulation, or of a part of one.
import { Fraction } from "fraction.js";
import { Spread } from "./spread.js";
import type { FinishedPath } from "./timeline.js";
import type { TracedRoll } from "./trace.js";

/**
 * What was settled from one seven-out to the next, or to the session's end. A seven-out decides every bet on the
 * table, so hands are independent samples. Bets within a hand are not: odds win or lose with their base.
 */
export interface Hand {
  wagered: number;
  net: number;
}

export interface Tally {
  rolls: number;
  playOutRolls: number;
  wagered: number;
  net: number;
  hands: number;
  /** Sums of products over the hands, for the standard error. */
  wageredSquared: number;
  netSquared: number;
  wageredTimesNet: number;
  /** Hands that would make a sum too large to be exact. They are in none of the sums. */
  largeHands: Hand[];
  /** An exact fraction, as text. */
  expectedNet: string;
  /** One for each session that ended, in order. */
  finalBankrolls: number[];
  drawdowns: number[];
  trace: TracedRoll[];
  paths: FinishedPath[];
}

export function emptyTally(): Tally {
  return {
    rolls: 0,
    playOutRolls: 0,
    wagered: 0,
    net: 0,
    hands: 0,
    wageredSquared: 0,
    netSquared: 0,
    wageredTimesNet: 0,
    largeHands: [],
    expectedNet: "0",
    finalBankrolls: [],
    drawdowns: [],
    trace: [],
    paths: [],
  };
}

export function countHand(tally: Tally, { wagered, net }: Hand): void {
  if (wagered === 0) return;
  if (tally.wageredSquared + tally.netSquared + wagered * wagered + net * net > Number.MAX_SAFE_INTEGER) {
    tally.largeHands.push({ wagered, net });
    return;
  }
  tally.hands++;
  tally.wagered += wagered;
  tally.net += net;
  tally.wageredSquared += wagered * wagered;
  tally.netSquared += net * net;
  tally.wageredTimesNet += wagered * net;
}

const SUMS = [
  "rolls",
  "playOutRolls",
  "wagered",
  "net",
  "hands",
  "wageredSquared",
  "netSquared",
  "wageredTimesNet",
] as const;
type Sum = (typeof SUMS)[number];

/** Adds up tallies in big integers and fractions, so that how the work was shared out cannot change a digit. */
export class Total {
  readonly finalBankrolls = new Spread();
  readonly drawdowns = new Spread();
  readonly trace: TracedRoll[] = [];
  readonly paths: FinishedPath[] = [];
  expectedNet = new Fraction(0);
  private readonly sums = new Map<Sum, bigint>();

  add(tally: Tally): void {
    for (const name of SUMS) this.addTo(name, BigInt(tally[name]));
    for (const { wagered, net } of tally.largeHands) this.addHand(BigInt(wagered), BigInt(net));
    this.expectedNet = this.expectedNet.add(tally.expectedNet);
    this.finalBankrolls.add(tally.finalBankrolls);
    this.drawdowns.add(tally.drawdowns);
    this.trace.push(...tally.trace);
    this.paths.push(...tally.paths);
  }

  of(name: Sum): bigint {
    return this.sums.get(name) ?? 0n;
  }

  private addTo(name: Sum, amount: bigint): void {
    this.sums.set(name, this.of(name) + amount);
  }

  private addHand(wagered: bigint, net: bigint): void {
    this.addTo("hands", 1n);
    this.addTo("wagered", wagered);
    this.addTo("net", net);
    this.addTo("wageredSquared", wagered * wagered);
    this.addTo("netSquared", net * net);
    this.addTo("wageredTimesNet", wagered * net);
  }
}
