import { loneParty } from "../../store/core/fair-line.js";
import { type Caller, partyOf } from "./callers.js";
import type { Hall } from "./hall.js";

/** Runs a short read, or one page of a long one, when it is the caller's turn. A read inside another would never start. */
export function inTurn<T>({ store }: Hall, caller: Caller, read: () => T | Promise<T>): Promise<T> {
  return store.turns.run(partyOf(caller), read);
}

/** The same for work that is no caller's, and has a share under this name. */
export function inOwnTurn<T>({ store }: Hall, name: string, read: () => T | Promise<T>): Promise<T> {
  return store.turns.run(loneParty(name), read);
}
