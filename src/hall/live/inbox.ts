import { type Caller, hasExpired } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import type { Follower } from "../core/updates.js";

/** Stands in the place of items that were lost. */
export const MISSED = Symbol("missed");

/** What one stream has still to send. It is read with `for await`, which ends when the stream stops or its token is gone. */
export class Inbox<Item> implements Follower<Item> {
  private waiting: (Item | typeof MISSED)[] = [];
  /** At first too, because the token can have gone before the stream subscribed. */
  private mustRecheck = true;
  private wake: (() => void) | undefined;

  constructor(
    private readonly hall: Hall,
    readonly caller: Caller,
    private readonly maxWaiting: number,
    private readonly stop: AbortSignal,
  ) {
    stop.addEventListener("abort", () => this.wake?.(), { once: true });
  }

  receive(item: Item): void {
    if (this.waiting.push(item) > this.maxWaiting) this.missed();
    this.wake?.();
  }

  recheck(): void {
    this.mustRecheck = true;
    this.wake?.();
  }

  missed(): void {
    this.waiting = [MISSED];
    this.recheck();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item | typeof MISSED> {
    const { hall, caller } = this;
    while (!this.stop.aborted && !(caller.kind === "player" && hasExpired(caller, hall.now()))) {
      if (this.mustRecheck) {
        this.mustRecheck = false;
        if (caller.kind === "player" && !(await inTurn(hall, caller, () => hall.store.tokenOwner(caller.tokenHash))))
          return;
        continue;
      }
      const next = this.waiting.shift();
      if (next === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
      else yield next;
    }
  }
}
