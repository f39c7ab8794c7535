import { setFlagsFromString } from "node:v8";
import closeWithGrace from "close-with-grace";
import { pino } from "pino";
import { logFieldsFor } from "../hall/health.js";
import { openDatabase } from "../store/store.js";
import { readSettings, type Settings } from "./settings.js";
import { hallOn, serverFor } from "./wiring.js";

const STOP_WITHIN_MS = 2900;
/** If nothing reads the log, lines beyond this are dropped, so that it cannot grow the server's memory. */
const MAX_UNWRITTEN_LOG_BYTES = 8_000_000;

function cannotListen(error: unknown, { HOST, PORT }: Settings): Error {
  const code = error instanceof Error && "code" in error ? String(error.code) : String(error);
  if (code === "EADDRINUSE")
    return new Error(`Port ${PORT} is already in use on ${HOST}. Stop what uses it, or set PORT to another.`);
  return new Error(`Cannot listen on ${HOST} port ${PORT} (${code}). Check HOST and PORT.`);
}

export async function serve(): Promise<void> {
  // On a large machine V8 lets garbage grow to three times what is alive, which doubles the server's memory.
  setFlagsFromString("--heap-growing-percent=50");
  const settings = readSettings();
  const logger = pino(
    { level: settings.LOG_LEVEL, base: null },
    pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES }),
  );
  const server = await serverFor(hallOn(await openDatabase(settings.DATABASE_URL), settings), settings, logger);

  let address: string;
  try {
    address = await server.app.listen({ host: settings.HOST, port: settings.PORT });
  } catch (error) {
    await server.close();
    throw cannotListen(error, settings);
  }

  closeWithGrace({ delay: STOP_WITHIN_MS, logger: false }, async ({ err }) => {
    if (err) logger.fatal(logFieldsFor(err), "stopping after an error");
    await server.close();
  });
  console.log(`Dicehall is ready. Swagger UI: ${address}/docs  Web table: ${address}/`);
}
