import type { Schemas } from "../../client/index.js";
import { listed, nameOf } from "../words.js";

/** What a round is played for. The rules and a round both fit. */
export type Aim = Pick<Schemas["Round"], "goal" | "target">;

export function aimInWords({ goal, target }: Aim): string {
  return `the ${goal} number${target === null ? "" : ` to ${target}`}`;
}

export function winning(game: Schemas["BeatThatGame"], playerIds: string[]): string {
  return `${listed(playerIds.map((id) => nameOf(game, id)))} ${playerIds.length === 1 ? "wins" : "win"}`;
}
