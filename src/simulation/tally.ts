// The running sums of a simulation, or of a part of one.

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
  /** Sums of products over the hands. They serve only the standard error, so it does no harm if they are rounded. */
  wageredSquared: number;
  netSquared: number;
  wageredTimesNet: number;
  /** How many sessions ended with each bankroll. Far fewer entries than sessions, and percentiles stay exact. */
  finalBankrolls: Map<number, number>;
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
    finalBankrolls: new Map(),
  };
}

export function countHand(tally: Tally, { wagered, net }: Hand): void {
  if (wagered === 0) return;
  tally.hands++;
  tally.wagered += wagered;
  tally.net += net;
  tally.wageredSquared += wagered * wagered;
  tally.netSquared += net * net;
  tally.wageredTimesNet += wagered * net;
}

export function countFinalBankroll(
  { finalBankrolls }: Pick<Tally, "finalBankrolls">,
  coins: number,
  sessions: number,
): void {
  finalBankrolls.set(coins, (finalBankrolls.get(coins) ?? 0) + sessions);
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

/** Adds up tallies in big integers, so that the order in which threads finish cannot change a digit. */
export class Total {
  readonly finalBankrolls = new Map<number, number>();
  private readonly sums = new Map<(typeof SUMS)[number], bigint>();

  add(tally: Tally): void {
    for (const name of SUMS) this.sums.set(name, this.of(name) + BigInt(tally[name]));
    for (const [coins, sessions] of tally.finalBankrolls) countFinalBankroll(this, coins, sessions);
  }

  of(name: (typeof SUMS)[number]): bigint {
    return this.sums.get(name) ?? 0n;
  }
}
