// The totals and faults of an audit. A figure that two tables must agree on is added up from each, and compared at the end.
import type { Sum } from "../../store/audit/sums.js";
import { LIFETIME } from "../../store/core/rows.js";

const LATEST_SUMS = 6;

/** Each figure, and the message for when its stored and recounted values differ. */
const FIGURES = {
  staked: ({ stored, recounted }) => `its inPlay is ${stored}, but its open bets and stakes come to ${recounted}`,
  onTable: ({ part, stored, recounted }) =>
    `${part} has ${stored} in open bets and stakes here, but its ledger says ${recounted}`,
  seatNet: ({ part, stored, recounted }) =>
    `the seat of ${part} has a net of ${stored}, but the ledger says ${recounted}`,
  winnings: ({ part, stored, recounted }) =>
    `its events give ${part} a net of ${stored}, but the ledger says ${recounted}`,
  transfers: ({ part, stored, recounted }) =>
    `its ledger sends ${stored} to ${part}, whose ledger receives ${recounted} from it`,
  coins: ({ stored, recounted }) => `its score on the coin board is ${stored}, but its accounts come to ${recounted}`,
  stat: ({ part, stored, recounted }) => `the stat ${part} is ${stored}, but the games' events come to ${recounted}`,
} satisfies Record<string, (sum: Sum) => string>;
type Figure = keyof typeof FIGURES;

const WORDING = new Map(Object.entries(FIGURES));

/** How a stat is named in a fault. */
export function statIn(seasonId: string, name: string): string {
  return seasonId === LIFETIME ? name : `${name} in ${seasonId}`;
}

export const COUNTED = ["accounts", "entries", "games", "actions", "events", "rolls", "stats"] as const;
export type Counts = Record<(typeof COUNTED)[number], number>;

export function noCounts(): Counts {
  return { accounts: 0, entries: 0, games: 0, actions: 0, events: 0, rolls: 0, stats: 0 };
}

/** What some rows came to. */
export interface Findings {
  counts: Counts;
  faults: string[];
  sums: Sum[];
}

export function faultText(subject: string, what: string): string {
  return `${subject}: ${what}.`;
}

/** For a sum whose two sides differ in the end. */
export function mismatchText(sum: Sum): string {
  return faultText(sum.subject, WORDING.get(sum.figure)?.(sum) ?? sum.figure);
}

/** Gathers findings until they are handed over. */
export class Books {
  counts = noCounts();
  private faults: string[] = [];
  private sums = new Map<string, Sum>();
  private latest: Sum[] = [];

  fault(subject: string, what: string): void {
    this.faults.push(faultText(subject, what));
  }

  stored(figure: Figure, subject: string, amount: bigint | number, part = ""): void {
    if (amount) this.sumFor(figure, subject, part).stored += BigInt(amount);
  }

  recounted(figure: Figure, subject: string, amount: bigint | number, part = ""): void {
    if (amount) this.sumFor(figure, subject, part).recounted += BigInt(amount);
  }

  handOver(): Findings {
    const { counts, faults, sums } = this;
    [this.counts, this.faults, this.sums, this.latest] = [noCounts(), [], new Map<string, Sum>(), []];
    return { counts, faults, sums: [...sums.values()] };
  }

  private sumFor(figure: Figure, subject: string, part: string): Sum {
    // Rows come in order, so it is nearly always one of the last few, which are found without building a key.
    const latest = this.latest.find((sum) => sum.figure === figure && sum.part === part && sum.subject === subject);
    if (latest) return latest;
    const key = `${figure} ${subject} ${part}`;
    const sum = this.sums.get(key) ?? { figure, subject, part, stored: 0n, recounted: 0n };
    this.sums.set(key, sum);
    if (this.latest.unshift(sum) > LATEST_SUMS) this.latest.pop();
    return sum;
  }
}
