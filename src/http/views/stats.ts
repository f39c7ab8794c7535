import { z } from "zod";
import type { PlayerStats } from "../../hall/scores/stats.js";
import { CoinChange, Count } from "../../rules/counts.js";
import type { GameType } from "../../rules/game-type.js";

function countsOf({
  stats: { key, names, signed = [] },
}: GameType): z.ZodType<Record<string, number>, Record<string, number>> {
  const fields = names.map((name) => [name, signed.includes(name) ? CoinChange : Count] as const);
  return z.object(Object.fromEntries(fields)).meta({ id: `${key.charAt(0).toUpperCase()}${key.slice(1)}Stats` });
}

export function statsSchema(types: readonly GameType[]): z.ZodType<PlayerStats, PlayerStats> {
  return z.object(Object.fromEntries(types.map((type) => [type.stats.key, countsOf(type)]))).meta({
    id: "Stats",
    description: "Lifetime totals, or on a season's leaderboard that season's. Games with loaded dice count in none.",
  });
}
