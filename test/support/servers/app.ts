import { Agent } from "node:http";
import { pino } from "pino";
import { openHall } from "../../../src/app/hall.js";
import { serveHall } from "../../../src/app/plugin.js";
import { createServer } from "../../../src/app/server.js";
import { parseSettings } from "../../../src/app/settings.js";
import { atEnd, freshDatabaseUrl } from "./database.js";
import { callersOf, OPERATOR_KEY } from "../calls/http.js";

export const TEST_SETTINGS = { ALLOW_LOADED_DICE: "true", RATE_LIMIT: "0", OPERATOR_KEY };

/** The real app on a real database, in this process. `env` overrides settings, and "" brings back a default. */
export async function startApp(env = {}, { nowMs = Date.now(), games, beforeListen } = {}) {
  const settings = parseSettings({
    ...TEST_SETTINGS,
    ...env,
    DATABASE_URL: env.DATABASE_URL ?? (await freshDatabaseUrl()),
  });
  const log = [];
  let aheadMs = nowMs - Date.now();
  const hall = await openHall(settings, { games, now: () => Date.now() + aheadMs });
  const server = createServer(settings, pino({ level: settings.LOG_LEVEL }, { write: (line) => log.push(line) }));
  await server.register(serveHall, { hall, settings, games });
  beforeListen?.(server.server);
  const url = (await server.listen({ host: "127.0.0.1", port: 0 })) + settings.BASE_PATH;

  // A connection for each request would cost as much as the request.
  const agent = new Agent({ keepAlive: true });
  let closing;
  const close = () => (closing ??= server.close().finally(() => agent.destroy()));
  atEnd(close);
  return {
    ...callersOf(url, agent),
    databaseUrl: settings.DATABASE_URL,
    server: server.server,
    hall,
    log,
    close,
    /** Moves the server's clock forward. */
    advance(seconds) {
      aheadMs += seconds * 1000;
    },
  };
}
