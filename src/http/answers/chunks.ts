// Answers that are written in chunks, no faster than their reader takes them.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import type { FastifyReply } from "fastify";
import { logFieldsFor } from "../../hall/core/errors.js";
import { acceptsGzip } from "./vary.js";

/** How long a reader may leave its buffers full before it is dropped. */
const DOWNLOAD_STALL_MS = 60_000;

export type Chunks = (stop: AbortSignal) => AsyncIterable<string | Buffer>;

async function writeChunks(
  response: ServerResponse,
  chunks: Chunks,
  stop: AbortSignal,
  stallMs: number,
): Promise<void> {
  for await (const chunk of chunks(stop)) {
    if (stop.aborted) return;
    if (response.write(chunk)) continue;
    const stall = setTimeout(() => response.destroy(), stallMs);
    await once(response, "drain", { signal: stop }).finally(() => clearTimeout(stall));
  }
}

/** Sends the headers at once, and then the chunks. A failure cuts the connection, so that a partial answer never looks complete. */
export async function sendChunks(
  reply: FastifyReply,
  headers: Record<string, string>,
  chunks: Chunks,
  { stop = new AbortController(), stallMs = DOWNLOAD_STALL_MS } = {},
): Promise<void> {
  const response = reply.raw;
  reply.headers({ "cache-control": "no-store", ...headers }).hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) response.setHeader(name, value);
  response.flushHeaders();
  // The socket's close, because a pipelined response that is still waiting for its turn never hears of it.
  const { socket } = reply.request.raw;
  const hangUp = (): void => stop.abort();
  socket.once("close", hangUp);
  try {
    if (reply.request.method !== "HEAD" && !socket.destroyed) await writeChunks(response, chunks, stop.signal, stallMs);
    response.end();
  } catch (error) {
    if (!stop.signal.aborted) reply.request.dicehallFailure = logFieldsFor(error);
    response.destroy();
  } finally {
    socket.off("close", hangUp);
  }
}

/** A long text, compressed if the caller accepts that. */
export function sendDownload(reply: FastifyReply, headers: Record<string, string>, chunks: Chunks): Promise<void> {
  if (!acceptsGzip(reply)) return sendChunks(reply, headers, chunks);
  // A failure destroys the gzip stream, and so reaches its reader.
  const gzipped: Chunks = (stop) => pipeline(Readable.from(chunks(stop)), createGzip(), () => undefined);
  return sendChunks(reply, { ...headers, "content-encoding": "gzip" }, gzipped);
}
