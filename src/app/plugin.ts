// Serves an open hall, runs its background jobs, and closes it with the app.
import type { FastifyInstance, LogLevel } from "fastify";
import { logFieldsFor } from "../hall/core/errors.js";
import type { Hall } from "../hall/core/hall.js";
import { runBackgroundJobs } from "../hall/upkeep/background-jobs.js";
import { httpApp } from "../http/app.js";
import { GAMES } from "../http/games.js";
import { redirectToWebTable } from "../http/plugins/web-table.js";
import type { HostedGame } from "../http/routes/games/game-api.js";
import type { Settings } from "./settings.js";

/** How long a closing app waits for writes that are still arriving, or are waiting for a lock. */
export const GRACE_MS = 2000;

interface HallOptions {
  hall: Hall;
  settings: Settings;
  games?: readonly HostedGame[];
  logLevel?: LogLevel | undefined;
}

function runUntilClosed(app: FastifyInstance, hall: Hall): void {
  const stop = new AbortController();
  let jobs: Promise<void> | undefined;
  let deadline: NodeJS.Timeout | undefined;

  app.addHook("onReady", async () => {
    hall.store.listen(hall.feed);
    jobs = runBackgroundJobs(hall, stop.signal, (error) =>
      app.log.error(logFieldsFor(error), "a background job failed"),
    );
  });
  app.addHook("preClose", async () => {
    stop.abort();
    // Closing the queue answers the waiting writes with 503.
    deadline = setTimeout(() => void hall.store.queue.close(), GRACE_MS);
  });
  app.addHook("onClose", async () => {
    stop.abort();
    await jobs;
    clearTimeout(deadline);
    await hall.store.close();
  });
}

export async function serveHall(
  app: FastifyInstance,
  { hall, settings, games = GAMES, logLevel }: HallOptions,
): Promise<void> {
  runUntilClosed(app, hall);
  const { BASE_PATH } = settings;
  const base = app.prefix + BASE_PATH;
  const { routerOptions, ignoreTrailingSlash } = app.initialConfig;
  // A router that ignores the slash takes this address to the web table's own route, which redirects it.
  const isOwnRoute = routerOptions?.ignoreTrailingSlash !== true && ignoreTrailingSlash !== true;
  if (base !== "" && !base.endsWith("/") && isOwnRoute)
    app.get(BASE_PATH, { schema: { hide: true } }, (_, reply) => redirectToWebTable(reply, base));

  await app.register(httpApp, {
    // With the slash, a wildcard under /dice cannot match /dicey.
    prefix: `${BASE_PATH}/`,
    logLevel,
    hall,
    games,
    corsOrigins: settings.CORS_ORIGINS,
    trustProxy: settings.TRUST_PROXY,
    requestsPerMinute: settings.RATE_LIMIT,
    maxStreams: settings.MAX_STREAMS,
  });
}
