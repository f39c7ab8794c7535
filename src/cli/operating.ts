// What the operator's commands share.
import { constants } from "node:os";
import { createHall } from "../app/hall.js";
import { readSettings, type Settings } from "../app/settings.js";
import type { Hall } from "../hall/core/hall.js";
import { requireDatabase } from "../store/audit/snapshot.js";
import { sqlitePath } from "../store/core/database-url.js";
import { namingDamage } from "../store/sqlite/damage.js";
import { openDatabase } from "../store/store.js";

/** Runs `work`, and names the SQLite file if the work fails on a damaged page. */
export async function onDatabase<T>(work: () => Promise<T>, { DATABASE_URL }: Settings = readSettings()): Promise<T> {
  const path = sqlitePath(DATABASE_URL);
  try {
    return await work();
  } catch (error) {
    throw path === undefined ? error : namingDamage(path, error);
  }
}

/** Runs `use` on an existing database: a mistyped DATABASE_URL must not create one. */
export function withHall<T>(settings: Settings, use: (hall: Hall) => Promise<T>): Promise<T> {
  return onDatabase(async () => {
    await requireDatabase(settings.DATABASE_URL);
    const hall = createHall(await openDatabase(settings.DATABASE_URL), settings);
    try {
      return await use(hall);
    } finally {
      await hall.store.close();
    }
  }, settings);
}

function exitBy(signal: NodeJS.Signals): void {
  // Node's own exit waits for its other threads, and neither a copy nor an integrity check can be interrupted there.
  // So once the earlier listeners have cleared up, the signal itself ends the process.
  process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
  process.exit(128 + constants.signals[signal]);
}

/** A signal alone would end the process without clearing away a half-made copy. */
export function exitOnSignals(): void {
  // Not `once`: under npm one Ctrl-C arrives twice, and the second must not cut the clearing short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, exitBy);
}
