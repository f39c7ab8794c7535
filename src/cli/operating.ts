// What the operator's commands share.
import { constants } from "node:os";
import { createHall } from "../app/hall.js";
import type { Settings } from "../app/settings.js";
import type { Hall } from "../hall/core/hall.js";
import { requireDatabase } from "../store/audit/snapshot.js";
import { openDatabase } from "../store/store.js";

/** Runs `use` on an existing database: a mistyped DATABASE_URL must not create one. */
export async function withHall<T>(settings: Settings, use: (hall: Hall) => Promise<T>): Promise<T> {
  await requireDatabase(settings.DATABASE_URL);
  const hall = createHall(await openDatabase(settings.DATABASE_URL), settings);
  try {
    return await use(hall);
  } finally {
    await hall.store.close();
  }
}

/** A signal alone would end the process without clearing away a half-made copy. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
