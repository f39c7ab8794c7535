import { type Caller, partyOf } from "./callers.js";
import type { Hall } from "./hall.js";

/** Runs a short read, or one page of a long one, when it is the caller's turn. A read inside another would never start. */
export function inTurn<T>({ store }: Hall, caller: Caller, read: () => T | Promise<T>): Promise<T> {
  return store.turns.run(partyOf(caller), read);
}
