import type { Socket } from "node:net";
import { setImmediate as nextTurn, setTimeout } from "node:timers/promises";
import { Arrivals } from "../store/core/arrivals.js";
import { restMsAfter } from "../store/core/fair-line.js";

/** Of each of three kinds. Together well below what gets a party paused, because those resumed earlier go on sending. */
const RESUMED_AT_ONCE = 32;
/** How long the line stands still while its party's connections come in, and how many may pile up before that. */
const MAX_ACCEPTING_MS = 200;
const MAX_UNUSED = 1000;

/** Connections that hang up or say nothing cost little to read, and would bury a newcomer if they piled up. */
function wereSilent(resumed: Socket[]): boolean {
  return resumed.filter((socket) => socket.bytesRead === 0).length > RESUMED_AT_ONCE;
}

/** One party's connections that wait to be read. It lives until it is empty. */
export class PausedLine {
  private readonly unused: Socket[] = [];
  private readonly used: Socket[] = [];
  readonly arrivals = new Arrivals(() => performance.now(), MAX_ACCEPTING_MS);
  private busySinceMs: number | undefined;

  constructor(private readonly onEmpty: () => void) {
    void this.move();
  }

  /** Add them in the order in which they were opened. */
  add(socket: Socket): void {
    if (!socket.isPaused()) (socket.bytesRead === 0 ? this.unused : this.used).push(socket.pause());
  }

  /** After this turn, rests for as long as the party has worked. Another's write can need several turns. */
  restAfter(busySinceMs: number): void {
    this.busySinceMs = busySinceMs;
  }

  private async move(): Promise<void> {
    let next: Socket[] = [];
    do {
      await nextTurn();
      if (this.busySinceMs !== undefined) await setTimeout(restMsAfter(performance.now() - this.busySinceMs));
      this.busySinceMs = undefined;
      // Reading now would keep the next connection from being accepted.
      if (this.unused.length < MAX_UNUSED && !wereSilent(next)) await new Promise<void>(this.arrivals.after);
      next = this.takeNext();
      for (const socket of next) socket.resume();
    } while (next.length > 0);
    this.onEmpty();
  }

  /** An unused one may be someone else's at the same address, and is then most likely at either end of the crowd. */
  private takeNext(): Socket[] {
    const { unused, used } = this;
    return [
      ...unused.splice(-RESUMED_AT_ONCE).toReversed(),
      ...unused.splice(0, RESUMED_AT_ONCE),
      ...used.splice(0, RESUMED_AT_ONCE),
    ];
  }
}
