import { setFlagsFromString } from "node:v8";
import closeWithGrace from "close-with-grace";
import dicehall from "../app/index.js";
import { openLog } from "../app/log.js";
import { createServer } from "../app/server.js";
import { parseSettings, readSettingValues, type Settings } from "../app/settings.js";
import { logFieldsFor } from "../hall/core/errors.js";
import { databaseName } from "../store/database-name.js";

const STOP_SIGNALS: ("SIGINT" | "SIGTERM")[] = ["SIGINT", "SIGTERM"];
/** Left to the system. After a handler, the faulty instruction would run again, or the crash would pass for a stop. */
const CRASH_SIGNALS = ["SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGABRT", "SIGTRAP"] as const;
/** Connections that wait to be accepted. One more is dropped, and its client tries again only a second later. */
const BACKLOG = 4096;
const STOP_WITHIN_MS = 2900;
/** Earlier, so that a log which nobody reads does not make the stop a failure. */
const CLOSE_LOG_WITHIN_MS = 2600;

function cannotListen(error: unknown, { HOST, PORT }: Settings): Error {
  const code = error instanceof Error && "code" in error ? String(error.code) : String(error);
  if (code === "EADDRINUSE")
    return new Error(`Port ${PORT} is already in use on ${HOST}. Stop what uses it, or set PORT to another.`);
  return new Error(`Cannot listen on ${HOST} port ${PORT} (${code}). Check HOST and PORT.`);
}

export async function serve(): Promise<void> {
  // On a large machine V8 lets garbage grow to three times what is alive. This halves the heap, for little time.
  setFlagsFromString("--heap-growing-percent=100");
  // A batch keeps its requests alive together, so V8 would take them for long-lived and allocate them in the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const values = readSettingValues();
  const settings = parseSettings(values);
  const log = openLog(settings.LOG_LEVEL);
  const { logger } = log;
  const app = createServer(settings, logger);
  await app.register(dicehall, { settings: values });
  const database = await databaseName(settings.DATABASE_URL);

  let address: string;
  try {
    address = (await app.listen({ host: settings.HOST, port: settings.PORT, backlog: BACKLOG })) + settings.BASE_PATH;
  } catch (error) {
    await app.close();
    throw cannotListen(error, settings);
  }

  const onTimeout = (): void => console.error("dicehall: The stop took too long, so it was cut short.");
  const grace = closeWithGrace(
    { delay: STOP_WITHIN_MS, logger: false, onTimeout, skip: [...STOP_SIGNALS, ...CRASH_SIGNALS] },
    async ({ err }) => {
      const giveUp = AbortSignal.timeout(CLOSE_LOG_WITHIN_MS);
      if (err) logger.fatal(logFieldsFor(err), "stopping after an error");
      await app.close().finally(() => log.close(giveUp));
    },
  );
  // Under npm one Ctrl-C arrives twice, from the terminal and from npm, and the second must not cut the stop short.
  void new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, resolve))).then(() =>
    grace.close(),
  );
  console.log(`Dicehall is ready. Swagger UI: ${address}/docs  Web table: ${address}/  Database: ${database}`);
}
