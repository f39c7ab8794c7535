import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Piscina } from "piscina";

/**
 * Piscina's options for the module `worker` beside the module at `url`. A thread loads its code by itself. Run from
 * source, as in development and tests, it needs tsx to do so.
 */
export function workerBeside(url: string): { filename: string; execArgv: string[] } {
  const extension = extname(url);
  return {
    filename: new URL(`worker${extension}`, url).href,
    execArgv: extension === ".ts" ? ["--import", pathToFileURL(createRequire(url).resolve("tsx")).href] : [],
  };
}

/** Stops a pool's threads at once. Piscina reports a result that was already on its way as an error, which would end the process. */
export function stopThreads(pool: Pick<Piscina, "on" | "destroy">): Promise<void> {
  pool.on("error", () => undefined);
  return pool.destroy();
}
