import { pino } from "pino";
import { createHall } from "../../src/app/hall.js";
import { serverFor } from "../../src/app/server.js";
import { parseSettings } from "../../src/app/settings.js";
import { openDatabase } from "../../src/store/store.js";
import { atEnd, freshDatabaseUrl } from "./database.js";
import { callersOf, OPERATOR_KEY } from "./http.js";

export const TEST_SETTINGS = { ALLOW_LOADED_DICE: "true", RATE_LIMIT: "0", OPERATOR_KEY };

/** The real app on a real database, in this process. `env` overrides settings, and "" brings back a default. */
export async function startApp(env = {}, { nowMs = Date.now() } = {}) {
  const settings = parseSettings({
    ...TEST_SETTINGS,
    ...env,
    DATABASE_URL: env.DATABASE_URL ?? (await freshDatabaseUrl()),
  });
  const log = [];
  let aheadMs = nowMs - Date.now();
  const hall = createHall(
    await openDatabase(settings.DATABASE_URL, (news) => log.push(news)),
    settings,
    () => Date.now() + aheadMs,
  );
  const server = await serverFor(
    hall,
    settings,
    pino({ level: settings.LOG_LEVEL }, { write: (line) => log.push(line) }),
  );
  const url = await server.app.listen({ host: "127.0.0.1", port: 0 });

  let closing;
  const close = () => (closing ??= server.close());
  atEnd(close);
  return {
    ...callersOf(url),
    databaseUrl: settings.DATABASE_URL,
    hall,
    log,
    close,
    /** Moves the server's clock forward. */
    advance(seconds) {
      aheadMs += seconds * 1000;
    },
  };
}
