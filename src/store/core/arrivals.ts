// Node accepts one connection in each turn of the event loop. With work in every turn, a newcomer would wait for as
// many batches or reads as there are connections before it. So that work stands back while connections come in.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Stopwatch } from "./fair-line.js";

/** Enough for a few hundred connections. An endless flood of them delays each piece of work by this much. */
const MAX_HOLD_MS = 25;

export class Arrivals {
  private held: (() => void)[] | undefined;
  private hasNewcomer = false;

  constructor(
    private readonly stopwatch: Stopwatch,
    private readonly maxHoldMs = MAX_HOLD_MS,
  ) {}

  /** Call it for each new connection. */
  readonly note = (): void => {
    this.hasNewcomer = true;
    if (this.held === undefined) void this.holdWork();
  };

  /** Starts the work at once, or when connections have stopped coming. */
  readonly after = (start: () => void): void => {
    if (this.held) this.held.push(start);
    else start();
  };

  private async holdWork(): Promise<void> {
    const held: (() => void)[] = (this.held = []);
    const untilMs = this.stopwatch() + this.maxHoldMs;
    // To the end of this turn, which has its connection already.
    await nextTurn();
    while (this.hasNewcomer && this.stopwatch() < untilMs) {
      this.hasNewcomer = false;
      await nextTurn();
    }
    this.held = undefined;
    for (const start of held) setImmediate(start);
  }
}
