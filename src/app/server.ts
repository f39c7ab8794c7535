// Puts the layers together.
import { setImmediate } from "node:timers/promises";
import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import { logFieldsFor } from "../hall/core/errors.js";
import type { Hall } from "../hall/core/hall.js";
import { runBackgroundJobs } from "../hall/upkeep/background-jobs.js";
import { buildApp } from "../http/app.js";
import type { Settings } from "./settings.js";

/** How long a stopping server waits for requests that are still arriving or being answered. */
const GRACE_MS = 2000;

export interface Server {
  app: FastifyInstance;
  /** Answers what is in flight, closes the streams, and then the database. */
  close(): Promise<void>;
}

/** The app with its clock running, ready to listen. */
export async function serverFor(hall: Hall, settings: Settings, logger: FastifyBaseLogger): Promise<Server> {
  const app = await buildApp(hall, {
    logger,
    corsOrigins: settings.CORS_ORIGINS,
    trustProxy: settings.TRUST_PROXY,
    rateLimit: settings.RATE_LIMIT,
    maxStreams: settings.MAX_STREAMS,
  });
  hall.store.listen(hall.feed);
  const stop = new AbortController();
  const upkeep = runBackgroundJobs(hall, stop.signal, (error) => logger.error(logFieldsFor(error), "upkeep failed"));

  async function cutOff(): Promise<void> {
    // First, so that writes which wait for a lock still get their 503.
    await hall.store.queue.close();
    await setImmediate();
    app.server.closeAllConnections();
  }

  return {
    app,
    async close() {
      stop.abort();
      // A kept-alive connection would stay open after its last answer, and hold the server open with it.
      const sweep = setInterval(() => app.server.closeIdleConnections(), 20);
      const cut = setTimeout(() => void cutOff(), GRACE_MS);
      await Promise.all([app.close(), upkeep]);
      clearInterval(sweep);
      clearTimeout(cut);
      await hall.store.close();
      // A request is logged when its socket has closed, which takes a whole turn of the event loop.
      await setImmediate();
      await setImmediate();
    },
  };
}
