import { pipeline, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import compress from "@fastify/compress";
import type { FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { LRUCache } from "lru-cache";
import { acceptsGzip } from "../answers/vary.js";

/** Above the size of an ordinary roll's answer, which would cost more to compress than to send. */
const MIN_BYTES = 4096;
/** The OpenAPI document and Swagger UI's files: long, the same for everyone, and open to all. */
const FIXED_URL = /\/(?:openapi\.json|docs\/json|docs\/static\/\*)$/u;
const MAX_FILES = 50;

/** Makes an onSend hook for a route that has one answer, or one for each ETag. Problems and ranges pass through. */
function compressOnce(): (request: FastifyRequest, reply: FastifyReply, payload: unknown) => Promise<unknown> {
  const compressed = new LRUCache<string, Buffer, Readable>({
    max: MAX_FILES,
    fetchMethod: (_etag, _stale, { context: content }) => buffer(pipeline(content, createGzip(), () => undefined)),
  });
  return async ({ method }, reply, payload) => {
    // The stream of a file is empty for HEAD.
    const content = payload instanceof Buffer ? Readable.from(payload) : method === "GET" && payload;
    if (reply.statusCode !== 200 || !(content instanceof Readable) || !acceptsGzip(reply)) return payload;
    const etag = String(reply.getHeader("etag"));
    const bytes = await compressed.forceFetch(etag, { context: content }).finally(() => content.destroy());
    reply.header("content-encoding", "gzip").header("content-length", bytes.length);
    return bytes;
  };
}

export const compression = fp(async (app) => {
  // It cannot be registered inside itself, so in an app that has it, the app's settings apply.
  if (app.hasReplyDecorator("compress")) return;
  // First, so that its hook comes before the plugin's.
  app.addHook("onRoute", (route) => {
    if (FIXED_URL.test(route.url)) route.onSend = [compressOnce(), ...[route.onSend ?? []].flat()];
  });
  await app.register(compress, { threshold: MIN_BYTES, encodings: ["gzip"], globalDecompression: false });
});
