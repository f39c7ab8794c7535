// Keeps one client from filling the server's thread, where no operation sees to that.
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import fp from "fastify-plugin";
import type { Hall } from "../../hall/core/hall.js";
import { inOwnTurn, inTurn } from "../../hall/core/turns.js";
import { whenClosed } from "../answers/closing.js";
import { isOperation } from "../answers/is-operation.js";
import type { AddressReader } from "./client-address.js";

/** Up to here the connection is still read, which is how Node learns that it has closed. */
const MAX_WAITING = 16;
/** The work of sending a file comes after its handler has returned, so its turn goes on, but not for a slow reader. */
const MAX_FILE_TURN_MS = 4;

/** Node takes in all that a connection has pipelined, however far behind its answers are. */
class Pipeline {
  private waiting = 0;

  constructor(private readonly socket: Socket) {}

  /** Holds a request until those before it are answered, and reads no more while many wait. */
  wait(response: ServerResponse, goOn: () => void): void {
    if (this.waiting++ === MAX_WAITING) this.socket.on("resume", this.pause).pause();
    response.once("socket", () =>
      setImmediate(() => {
        if (--this.waiting === MAX_WAITING) this.socket.off("resume", this.pause).resume();
        goOn();
      }),
    );
  }

  /** Node resumes the socket after each request, and stops reading only on the event. */
  private readonly pause = (): void => void this.socket.pause().emit("pause");
}

export const pacing = fp<{ hall: Hall; addressOf: AddressReader }>(async (app, { hall, addressOf }) => {
  // A connection is still arriving until its first request shows whose it is.
  const newcomers = new WeakSet<Socket>();
  app.server.on("connection", (socket: Socket) => {
    newcomers.add(socket);
    hall.store.arrivals.note();
  });
  app.addHook("onRequest", ({ socket }, _, done) => {
    if (newcomers.delete(socket)) hall.store.arrivals.note();
    done();
  });

  const pipelines = new WeakMap<Socket, Pipeline>();
  app.addHook("onRequest", ({ raw: { socket } }, { raw: response }, done) => {
    // A response gets the socket once those before it are sent.
    if (response.socket !== null) return done();
    const pipeline = pipelines.get(socket) ?? new Pipeline(socket);
    pipelines.set(socket, pipeline);
    pipeline.wait(response, done);
  });
  // Refusals take turns, or a caller that is over its rate limit could ask again without pause. Not in an outage, when
  // the reads before them may hang.
  app.addHook("onSend", (request, _reply, _payload, done) => {
    const { dicehallProblem: problem, dicehallCaller: caller } = request;
    if (problem === undefined || problem === "unavailable" || !isOperation(request)) return done();
    // Discards a body that was never read, which would stay in memory meanwhile.
    request.raw.resume();
    void inTurn(hall, caller, done);
  });
  app.addHook("onRequest", (request, reply, done) => {
    // An operation takes its turn once its caller is known.
    if (isOperation(request)) return done();
    const address = addressOf(request);
    // A party of its own, because a browser's write must not wait behind the pages that its address is loading.
    if (request.method === "OPTIONS") return void inOwnTurn(hall, `preflights of ${address}`, done);
    void inTurn(hall, { kind: "nobody", address }, () => {
      done();
      return Promise.race([whenClosed(reply), setTimeout(MAX_FILE_TURN_MS)]);
    });
  });
});
