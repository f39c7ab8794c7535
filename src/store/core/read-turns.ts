// Shares the server's one thread among readers. A household reads in short spells, and rests between them.
import type { Arrivals } from "./arrivals.js";
import { FairLine, type Party, restMsAfter, type Stopwatch } from "./fair-line.js";

const SPELL_MS = 4;
/** More than fit in one spell. */
const MAX_STARTS_PER_SPELL = 500;

interface Share {
  waiting: FairLine<{ party: Party; start: () => void }>;
  running: number;
  spellStartMs: number | undefined;
  isResting: boolean;
}

export class ReadTurns {
  private readonly shares = new Map<string, Share>();

  /** `atOnce` is how many reads of one household may be at the database together. */
  constructor(
    private readonly atOnce: number,
    private readonly areWritesWaiting: () => boolean,
    private readonly arrivals: Arrivals,
    private readonly stopwatch: Stopwatch,
  ) {}

  /** `read` must be short, and must wait for nothing but the database. What its caller does next counts as part of it. */
  async run<T>(party: Party, read: () => T | Promise<T>): Promise<T> {
    const { household } = party;
    const share = this.shares.get(household) ?? this.newShare(household);
    await new Promise<void>((start) => {
      share.waiting.push({ party, start });
      this.offerTurn(household, share);
    });
    try {
      return await read();
    } finally {
      share.running--;
      this.offerTurn(household, share);
    }
  }

  private newShare(household: string): Share {
    const share: Share = { waiting: new FairLine(), running: 0, spellStartMs: undefined, isResting: false };
    this.shares.set(household, share);
    return share;
  }

  /** Node finishes all that one immediate has set off before it runs the next, so each sees what those before it cost. */
  private offerTurn(household: string, share: Share): void {
    setImmediate(this.arrivals.after, () => {
      if (share.isResting || share.running >= this.atOnce) return;
      const nowMs = this.stopwatch();
      const spentMs = nowMs - (share.spellStartMs ??= nowMs);
      if (spentMs < SPELL_MS && share.waiting.size > 0) {
        share.running++;
        share.waiting.shift()?.start();
      } else if (share.running > 0) return;
      else if (share.waiting.size > 0) this.rest(household, share, spentMs);
      else if (this.shares.get(household) === share) this.shares.delete(household);
    });
  }

  /** If nobody else has work, just long enough for new requests to come in. */
  private rest(household: string, share: Share, spentMs: number): void {
    const resume = (): void => {
      share.isResting = false;
      share.spellStartMs = undefined;
      for (let offers = Math.min(share.waiting.size, MAX_STARTS_PER_SPELL); offers > 0; offers--)
        this.offerTurn(household, share);
    };
    share.isResting = true;
    setImmediate(() => {
      if (this.shares.size > 1 || this.areWritesWaiting()) setTimeout(resume, restMsAfter(spentMs));
      else resume();
    });
  }
}
