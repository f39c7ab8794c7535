import type { GameType } from "../../rules/game-type.js";
import type { Store } from "../../store/store.js";
import type { Feed } from "./updates.js";

/** The settings that the hall obeys. */
interface Policy {
  operatorKeyHash: string | undefined;
  signup: "open" | "closed";
  maxOpeningBalance: number;
  allowLoadedDice: boolean;
}

/** The running service: its database, its games and its clock. */
export interface Hall {
  readonly store: Store;
  readonly feed: Feed;
  readonly types: readonly GameType[];
  readonly policy: Policy;
  readonly now: () => number;
}

export function typeNamed(hall: Pick<Hall, "types">, id: string): GameType {
  const type = hall.types.find((known) => known.id === id);
  if (!type) throw new Error(`The database holds a game of the unknown type ${id}`);
  return type;
}
