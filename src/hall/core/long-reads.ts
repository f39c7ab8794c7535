import { setTimeout } from "node:timers/promises";

/**
 * The pause between the pages of a long read. SQLite answers without leaving the event loop, and an action takes
 * several turns of it, so yielding just one turn would make each action wait for several pages.
 */
export function letPlayThrough(): Promise<void> {
  return setTimeout(2);
}
