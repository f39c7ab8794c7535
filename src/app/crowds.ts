// Node reads every connection that has something to say before it does anything else, and one caller can have thousands.
// So when a party takes too much of a turn of the event loop, its connections are paused, and then read a few at a time.
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { partyOf } from "../hall/core/callers.js";
import { Arrivals } from "../store/core/arrivals.js";

/** For one party, in one turn. */
const MAX_REQUESTS = 200;
const MAX_MS = 20;
/** Well below the limit, because those that were resumed earlier also go on sending. */
const RESUMED_AT_ONCE = 64;

/** What one party has taken of this turn. */
interface Use {
  requests: number;
  ms: number;
  isPaused: boolean;
}

/** The connections that wait to be read again. */
class PausedLine {
  private readonly waiting: { socket: Socket; rank: number }[] = [];
  private readonly openedMs = new WeakMap<Socket, number>();
  private readonly arrivals = new Arrivals(() => performance.now());
  private isMoving = false;

  add(socket: Socket): void {
    if (socket.isPaused()) return;
    // The newest of the unused go first, because they may be someone else's at the same address.
    const rank = socket.bytesRead === 0 ? (this.openedMs.get(socket) ?? 0) : 0;
    this.waiting.push({ socket: socket.pause(), rank });
  }

  /** While the line moves, new connections join it. Reading each as it came would keep the next from being accepted. */
  welcome(socket: Socket): void {
    this.openedMs.set(socket, performance.now());
    if (!this.isMoving) return;
    this.arrivals.note();
    // Node is about to start reading it, which would undo an earlier pause.
    process.nextTick(() => this.add(socket));
  }

  async move(): Promise<void> {
    if (this.isMoving) return;
    this.isMoving = true;
    do {
      // Past this turn and the next, in which another connection may come.
      await nextTurn();
      await nextTurn();
      await new Promise<void>(this.arrivals.after);
      this.waiting.sort((a, b) => b.rank - a.rank);
      for (const { socket } of this.waiting.splice(0, RESUMED_AT_ONCE)) socket.resume();
    } while (this.waiting.length > 0);
    this.isMoving = false;
  }
}

/** A request that Dicehall's plugin did not take has no caller. */
function householdOf({ dicehallCaller: caller }: Partial<FastifyRequest>): string | undefined {
  return caller === undefined || caller.kind === "nobody" ? undefined : partyOf(caller).household;
}

export function paceCrowds(app: FastifyInstance): void {
  /** Whom each connection last served, or at first its address. */
  const parties = new Map<Socket, string | undefined>();
  const line = new PausedLine();
  const uses = new Map<string | undefined, Use>();
  let latest: { use: Use; startMs: number } | undefined;

  function endTurn(): void {
    uses.clear();
    latest = undefined;
  }

  /** Counts a request, or a hang-up, which takes about as long. */
  function count(socket: Socket): void {
    const [party, nowMs] = [parties.get(socket), performance.now()];
    // Node goes on to read a request's body after this, so each is charged until the next begins.
    if (latest) latest.use.ms += nowMs - latest.startMs;
    else setImmediate(endTurn);
    const use = uses.get(party) ?? { requests: 0, ms: 0, isPaused: false };
    uses.set(party, use);
    latest = { use, startMs: nowMs };
    if (use.isPaused || (++use.requests < MAX_REQUESTS && use.ms < MAX_MS)) return;
    use.isPaused = true;
    for (const [other, itsParty] of parties) if (itsParty === party) line.add(other);
    void line.move();
  }

  app.server.on("connection", (socket: Socket) => {
    parties.set(socket, socket.remoteAddress);
    const hangUp = (): void => count(socket);
    socket.once("end", hangUp).once("error", hangUp);
    socket.once("close", () => parties.delete(socket));
    line.welcome(socket);
  });
  app.addHook("onRequest", ({ socket }, _, done) => {
    count(socket);
    done();
  });
  app.addHook("onSend", (request, _reply, _payload, done) => {
    const household = householdOf(request);
    if (household !== undefined && parties.has(request.socket)) parties.set(request.socket, household);
    done();
  });
}
