// The totals and faults of an audit. A figure that two tables must agree on is added up from each, and compared at the end.
import type { Sum, Sums } from "../../store/audit/sums.js";
import { LIFETIME } from "../../store/core/rows.js";

export interface AuditObserver {
  /** How many rows there are to read. */
  start(rows: number): void;
  rowRead(): void;
  fault(text: string): void;
}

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

export class Books {
  readonly counts = { accounts: 0, entries: 0, games: 0, events: 0, rolls: 0, faults: 0 };

  constructor(
    private readonly sums: Sums,
    readonly observer: AuditObserver,
  ) {}

  fault(subject: string, what: string): void {
    this.counts.faults++;
    this.observer.fault(`${subject}: ${what}.`);
  }

  stored(figure: Figure, subject: string, amount: bigint | number, part = ""): void {
    this.sums.add("stored", figure, subject, part, BigInt(amount));
  }

  recounted(figure: Figure, subject: string, amount: bigint | number, part = ""): void {
    this.sums.add("recounted", figure, subject, part, BigInt(amount));
  }

  compare(): void {
    for (const sum of this.sums.unequal()) this.fault(sum.subject, WORDING.get(sum.figure)?.(sum) ?? sum.figure);
  }
}
