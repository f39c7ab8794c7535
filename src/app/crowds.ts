// Node reads every connection that has something to say before it does anything else, and one caller can have thousands.
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { partyOf } from "../hall/core/callers.js";

/** For one party, in one turn of the event loop. */
const MAX_REQUESTS = 200;
/** Well below that, because those that were resumed earlier also go on sending. */
const RESUMED_AT_ONCE = 64;

/** A request that Dicehall's plugin did not take has no caller. */
function householdOf({ dicehallCaller: caller }: Partial<FastifyRequest>): string | undefined {
  return caller === undefined || caller.kind === "nobody" ? undefined : partyOf(caller).household;
}

/** When too many of a party's requests arrive together, stops reading its connections, and then reads a few at a time. */
export function paceCrowds(app: FastifyInstance): void {
  /** Whom each connection last served, or at first its address. */
  const parties = new Map<Socket, string | undefined>();
  const requestsThisTurn = new Map<string | undefined, number>();
  const paused: Socket[] = [];

  async function resumeInTurns(): Promise<void> {
    do {
      await nextTurn();
      for (const socket of paused.splice(0, RESUMED_AT_ONCE)) socket.resume();
    } while (paused.length > 0);
  }

  function pauseAllOf(crowd: string | undefined): void {
    if (paused.length === 0) void resumeInTurns();
    // The newest first, because those may be someone else's at the same address.
    for (const [socket, party] of [...parties].toReversed())
      if (party === crowd && !socket.isPaused()) paused.push(socket.pause());
  }

  app.server.on("connection", (socket: Socket) => {
    parties.set(socket, socket.remoteAddress);
    socket.once("close", () => parties.delete(socket));
  });
  app.addHook("onRequest", ({ socket }, _, done) => {
    if (requestsThisTurn.size === 0) setImmediate(() => requestsThisTurn.clear());
    const party = parties.get(socket);
    const count = (requestsThisTurn.get(party) ?? 0) + 1;
    requestsThisTurn.set(party, count);
    if (count === MAX_REQUESTS) pauseAllOf(party);
    done();
  });
  app.addHook("onSend", (request, _reply, _payload, done) => {
    const household = householdOf(request);
    if (household !== undefined && parties.has(request.socket)) parties.set(request.socket, household);
    done();
  });
}
