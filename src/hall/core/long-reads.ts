import { setTimeout } from "node:timers/promises";

/**
 * Call it between the pages of a long read. SQLite's queries block the event loop, and a write takes several turns
 * of that loop, so a pause of only one turn would make each write wait for several pages.
 */
export function yieldToWrites(): Promise<void> {
  return setTimeout(2);
}
