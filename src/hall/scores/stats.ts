import type { GameType } from "../../rules/game-type.js";
import type { Db } from "../../store/core/database.js";
import { LIFETIME } from "../../store/core/rows.js";
import { findStats } from "../../store/queries/stats.js";
import type { Hall } from "../core/hall.js";

/** Counts by game and then by name: `stats.craps.net`. */
export type PlayerStats = Record<string, Record<string, number>>;

/** The score of the coin boards: all that a managed player has in its accounts. The ledger keeps it. */
export const COINS = "coins";

export function statName(type: GameType, stat: string): string {
  return `${type.stats.key}.${stat}`;
}

export function scoreNames(hall: Hall): string[] {
  return [COINS, ...hall.types.map((type) => statName(type, type.stats.score))];
}

/** Every stat of every hosted game. One that `countOf` does not know is 0. */
export function playerStats(hall: Hall, countOf?: (type: GameType, stat: string) => number | undefined): PlayerStats {
  const statsOf = (type: GameType): Record<string, number> =>
    Object.fromEntries(type.stats.names.map((stat) => [stat, countOf?.(type, stat) ?? 0]));
  return Object.fromEntries(hall.types.map((type) => [type.stats.key, statsOf(type)]));
}

export async function loadStats(
  hall: Hall,
  db: Db,
  playerIds: string[],
  seasonId = LIFETIME,
): Promise<(playerId: string) => PlayerStats> {
  const stats = await findStats(db, playerIds, seasonId);
  return (playerId) => playerStats(hall, (type, stat) => stats.get(playerId)?.get(statName(type, stat)));
}
