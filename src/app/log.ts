// The server's log. Whatever becomes of standard output, it never holds up play or a stop.
import { once } from "node:events";
import { type Level, type Logger, pino } from "pino";

/** If the log cannot be written, lines beyond this are dropped, so that it cannot grow the server's memory. */
const MAX_UNWRITTEN_BYTES = 8_000_000;

/** A write for each line would cost more than making the line. */
const GATHER_MS = 10;

interface Log {
  logger: Logger;
  /** Writes the lines that wait, until `giveUp` fires. */
  close(giveUp: AbortSignal): Promise<void>;
}

export function openLog(level: Level | "silent"): Log {
  const output = pino.destination({
    sync: false,
    maxLength: MAX_UNWRITTEN_BYTES,
  });
  // After a failed write, as on a full disk, the lines wait until the next write. A dropped line must trigger that retry too.
  output.on("error", () => undefined).on("drop", () => output.write(""));
  let gathered = "";
  function flush(): void {
    if (gathered !== "") output.write(gathered);
    gathered = "";
  }
  function write(line: string): void {
    if (gathered === "") setTimeout(flush, GATHER_MS);
    gathered += line;
  }
  const logger = pino({ level, base: null }, { write });
  return {
    logger,
    async close(giveUp) {
      logger.level = "silent";
      flush();
      const closed = once(output, "close", { signal: giveUp });
      output.end();
      // Left open, it would be flushed at exit, with no limit on the wait.
      await closed.catch(() => output.destroy());
    },
  };
}
