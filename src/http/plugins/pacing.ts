// Keeps one client from filling the server's thread, where no operation sees to that.
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import fp from "fastify-plugin";
import type { Hall } from "../../hall/core/hall.js";
import { inTurn } from "../../hall/core/turns.js";
import type { AddressReader } from "./client-address.js";

const REQUESTS_BETWEEN_PAUSES = 32;
const MAX_REST_MS = 50;

/** Node reads all that a connection has pipelined, however far behind its answers are. */
class Connection {
  private requests = 0;
  private pauses = 0;
  private pausedMs = 0;
  private isPipelining = false;

  constructor(private readonly socket: Socket) {}

  /** Now and then, reads no further until the answers have come as far as this one. */
  took(response: ServerResponse): void {
    if (++this.requests % REQUESTS_BETWEEN_PAUSES !== 0) return;
    this.isPipelining = this.pauses++ > 0;
    if (!this.isPipelining) {
      this.pausedMs = performance.now();
      this.socket.on("resume", this.pause).pause();
    }
    const goOn = (): void => void setImmediate(() => this.resume());
    // A response gets the socket once those before it are sent.
    if (response.socket) goOn();
    else response.once("socket", goOn);
  }

  /** Node resumes the socket after each request, and stops reading only on the event. */
  private readonly pause = (): void => void this.socket.pause().emit("pause");

  /** One read can bring thousands of requests, so the others then get as much time as those took. */
  private resume(): void {
    if (this.pauses === 1 && this.isPipelining) {
      this.isPipelining = false;
      setTimeout(() => this.resume(), Math.min(performance.now() - this.pausedMs, MAX_REST_MS));
    } else if (--this.pauses === 0) this.socket.off("resume", this.pause).resume();
  }
}

export const pacing = fp<{ hall: Hall; addressOf: AddressReader }>(async (app, { hall, addressOf }) => {
  const connections = new WeakMap<Socket, Connection>();
  app.addHook("onRequest", (request, reply, done) => {
    const { socket } = request.raw;
    const connection = connections.get(socket) ?? new Connection(socket);
    connections.set(socket, connection);
    connection.took(reply.raw);
    // The pages' files and the OpenAPI document. An operation takes its turn once its caller is known.
    if (request.method !== "OPTIONS" && request.routeOptions.schema?.operationId === undefined)
      void inTurn(hall, { kind: "nobody", address: addressOf(request) }, done);
    else done();
  });
});
