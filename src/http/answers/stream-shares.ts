// Shares out MAX_STREAMS, so that no one reader, and no crowd without tokens, can shut the players out.
import { type Caller, partyOf } from "../../hall/core/callers.js";
import { Refusal } from "../../rules/refusal.js";
import { HttpRefusal } from "./problem-codes.js";

/** A limit on the streams that are counted under one key. */
interface Share {
  key: string;
  max: number;
  refusal: () => Error;
}

const OWNERS = {
  player: "a player and those that it manages",
  operator: "the operator",
  nobody: "one address without a token",
};

function partOf(max: number, parts: number): number {
  return Math.max(1, Math.floor(max / parts));
}

/** The reader can make room itself, hence a 429. */
function ownShare(key: string, max: number, whose: string): Share {
  const detail = `The limit is ${max} open at once for the streams of ${whose}. Close one first.`;
  return { key, max, refusal: () => new HttpRefusal("rate-limited", detail, { retryAfter: 1 }) };
}

function commonShare(key: string, max: number, what: string): Share {
  const detail = `This server already has its ${max} ${what} open. Try again shortly.`;
  return { key, max, refusal: () => new Refusal("unavailable", detail) };
}

export class StreamShares {
  private readonly counts = new Map<string, number>();

  constructor(private readonly max: number) {}

  /** Counts one more stream, or refuses it. Returns the function to call when it closes. */
  take(caller: Caller): () => void {
    const shares = this.sharesOf(caller);
    const full = shares.find(({ key, max }) => (this.counts.get(key) ?? 0) >= max);
    if (full) throw full.refusal();
    this.add(shares, 1);
    return () => this.add(shares, -1);
  }

  private sharesOf(caller: Caller): Share[] {
    const shares = [
      ownShare(partyOf(caller).household, partOf(this.max, 4), OWNERS[caller.kind]),
      commonShare("all", this.max, "streams"),
    ];
    if (caller.kind === "nobody") shares.push(commonShare("nobody", partOf(this.max, 2), "streams without a token"));
    return shares;
  }

  private add(shares: Share[], change: number): void {
    for (const { key } of shares) {
      const count = (this.counts.get(key) ?? 0) + change;
      if (count === 0) this.counts.delete(key);
      else this.counts.set(key, count);
    }
  }
}
