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
  /** The same sums for the hands that would make those above too large to be exact. */
  large: Sums;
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
    large: new Map(),
    expectedNet: "0",
    finalBankrolls: [],
    drawdowns: [],
    trace: [],
    paths: [],
  };
}

function addTo(sums: Sums, name: Sum, amount: bigint): void {
  sums.set(name, (sums.get(name) ?? 0n) + amount);
}

function countLargeHand(sums: Sums, wagered: bigint, net: bigint): void {
  addTo(sums, "hands", 1n);
  addTo(sums, "wagered", wagered);
  addTo(sums, "net", net);
  addTo(sums, "wageredSquared", wagered * wagered);
  addTo(sums, "netSquared", net * net);
  addTo(sums, "wageredTimesNet", wagered * net);
}

export function countHand(tally: Tally, { wagered, net }: Hand): void {
  if (wagered === 0) return;
  if (tally.wageredSquared + tally.netSquared + wagered * wagered + net * net > Number.MAX_SAFE_INTEGER) {
    countLargeHand(tally.large, BigInt(wagered), BigInt(net));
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
type Sums = Map<Sum, bigint>;

/** Adds up tallies in big integers and fractions, so that how the work was shared out cannot change a digit. */
export class Total {
  readonly finalBankrolls = new Spread();
  readonly drawdowns = new Spread();
  readonly trace: TracedRoll[] = [];
  readonly paths: FinishedPath[] = [];
  expectedNet = new Fraction(0);
  private readonly sums: Sums = new Map();

  add(tally: Tally): void {
    for (const name of SUMS) addTo(this.sums, name, BigInt(tally[name]) + (tally.large.get(name) ?? 0n));
    this.expectedNet = this.expectedNet.add(tally.expectedNet);
    this.finalBankrolls.add(tally.finalBankrolls);
    this.drawdowns.add(tally.drawdowns);
    this.trace.push(...tally.trace);
    this.paths.push(...tally.paths);
  }

  of(name: Sum): bigint {
    return this.sums.get(name) ?? 0n;
  }
}
