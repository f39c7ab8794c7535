// Node reads every connection that has something to say before it does anything else, and one caller can have thousands.
// So when a party takes too much of a turn of the event loop, its connections are paused, and then read a few at a time.
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { partyOf } from "../hall/core/callers.js";
import { PausedLine } from "./paused-line.js";

/** For one party, in one turn. */
const MAX_REQUESTS = 200;
const MAX_MS = 20;

/** Whose each connection is. At first that is its address. */
type Parties = Map<Socket, string | undefined>;

/** What one party has taken of this turn. */
interface Use {
  requests: number;
  ms: number;
  isPaused: boolean;
}

/** A request that Dicehall's plugin did not take has no caller. */
function householdOf({ dicehallCaller: caller }: Partial<FastifyRequest>): string | undefined {
  return caller === undefined || caller.kind === "nobody" ? undefined : partyOf(caller).household;
}

/** Returns whether a connection may be paused. A proxy sends anyone's request over one that it has used before, unless a stream is still on it. */
function watchProxy(app: FastifyInstance): (socket: Socket) => boolean {
  const responses = new Map<Socket, ServerResponse>();
  app.addHook("onRequest", ({ socket }, { raw: response }, done) => {
    if (response.socket === socket) {
      responses.set(socket, response);
      // Kept any longer, it would keep its request's body in memory.
      response.once("close", () => responses.get(socket) === response && responses.delete(socket));
    }
    done();
  });
  return (socket) => {
    const response = responses.get(socket);
    return socket.bytesRead === 0 || (response?.headersSent === true && !response.writableEnded);
  };
}

/** Without a proxy, each connection belongs to the household that it last served, and any may be paused. */
function watchHouseholds(app: FastifyInstance, parties: Parties): () => boolean {
  app.addHook("onSend", (request, _reply, _payload, done) => {
    const household = householdOf(request);
    if (household !== undefined && parties.has(request.socket)) parties.set(request.socket, household);
    done();
  });
  return () => true;
}

export function paceCrowds(app: FastifyInstance, isBehindProxy: boolean): void {
  const parties: Parties = new Map();
  const mayPause = isBehindProxy ? watchProxy(app) : watchHouseholds(app, parties);
  const lines = new Map<string | undefined, PausedLine>();
  const uses = new Map<string | undefined, Use>();
  let latest: { use: Use; startMs: number } | undefined;

  function lineOf(party: string | undefined): PausedLine {
    const line = lines.get(party) ?? new PausedLine(() => lines.delete(party));
    lines.set(party, line);
    return line;
  }

  function endTurn(): void {
    uses.clear();
    latest = undefined;
  }

  function pauseAllOf(party: string | undefined, busySinceMs: number): void {
    const line = lineOf(party);
    line.restAfter(busySinceMs);
    for (const [socket, itsParty] of parties) if (itsParty === party && mayPause(socket)) line.add(socket);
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
    pauseAllOf(party, nowMs - use.ms);
  }

  /** An address's first connection is read at once, and opens a line for those that follow it closely. */
  function welcome(socket: Socket): void {
    const party = parties.get(socket);
    // Node is about to start reading it, which would undo an earlier pause.
    if (lines.has(party)) process.nextTick(() => lineOf(party).add(socket));
    lineOf(party).arrivals.note();
  }

  app.server.on("connection", (socket: Socket) => {
    parties.set(socket, socket.remoteAddress);
    const hangUp = (): void => count(socket);
    socket.once("end", hangUp).once("error", hangUp);
    socket.once("close", () => parties.delete(socket));
    welcome(socket);
  });
  app.addHook("onRequest", ({ socket }, _, done) => {
    count(socket);
    done();
  });
}
