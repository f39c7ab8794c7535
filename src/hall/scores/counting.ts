import type { Action } from "../../rules/action.js";
import type { CountedSeasons } from "../../rules/events.js";
import type { Batch } from "../../store/commit/batch.js";
import { idsIn, LIFETIME } from "../../store/core/rows.js";
import { statName } from "./stats.js";

/**
 * Adds an action's results to its players' stats: for life, and in each season that covers them now.
 * Returns those seasons, to be stored with the action, because an audit could not tell later who was in which group.
 */
export function countStats(batch: Batch, { type, events }: Action): CountedSeasons | undefined {
  let seasons: CountedSeasons | undefined;
  const add = (playerId: string, stat: string, amount: number): void => {
    const name = statName(type, stat);
    const isScore = stat === type.stats.score;
    batch.saveStat({ playerId, seasonId: LIFETIME, name, amount, isScore });
    for (const seasonId of idsIn(batch.players.get(playerId)?.seasonIds ?? "")) {
      batch.saveStat({ playerId, seasonId, name, amount, isScore });
      const counted = ((seasons ??= {})[seasonId] ??= []);
      if (!counted.includes(playerId)) counted.push(playerId);
    }
  };
  for (const event of events) type.tally(event, add);
  return seasons;
}
