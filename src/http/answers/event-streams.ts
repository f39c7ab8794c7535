import type { FastifyReply } from "fastify";
import { Refusal } from "../../rules/refusal.js";
import { type Chunks, sendChunks } from "./chunks.js";
import { StreamShares } from "./stream-shares.js";

/** A stalled stream is dropped sooner than a download, because it can resume. */
const STREAM_STALL_MS = 5000;
const HEARTBEAT_MS = 15_000;

/** The open event streams. */
export class EventStreams {
  private readonly open = new Set<AbortController>();
  private isClosed = false;

  private readonly shares: StreamShares;

  constructor(max: number) {
    this.shares = new StreamShares(max);
  }

  get count(): number {
    return this.open.size;
  }

  async send(reply: FastifyReply, frames: Chunks): Promise<void> {
    if (this.isClosed) throw new Refusal("unavailable", "The server is stopping. Connect again shortly.");
    const release = this.shares.take(reply.request.dicehallCaller);
    const stop = new AbortController();
    const heartbeat = setInterval(() => reply.raw.write(": heartbeat\n\n"), HEARTBEAT_MS);
    this.open.add(stop);
    try {
      // The second header tells nginx to pass each event on at once.
      await sendChunks(
        reply,
        { "content-type": "text/event-stream; charset=utf-8", "x-accel-buffering": "no" },
        frames,
        { stop, stallMs: STREAM_STALL_MS },
      );
    } finally {
      clearInterval(heartbeat);
      this.open.delete(stop);
      release();
      // Kept alive, the connection would hold a closing server open.
      if (this.isClosed) reply.request.raw.socket.end();
    }
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.open) stop.abort();
  }
}
