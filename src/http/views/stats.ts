import { z } from "zod";
import type { PlayerStats } from "../../hall/scores/stats.js";
import type { GameType } from "../../rules/game-type.js";

export function statsSchema(types: readonly GameType[]): z.ZodType<PlayerStats, PlayerStats> {
  const countsOf = ({ stats }: GameType): z.ZodType<Record<string, number>, Record<string, number>> =>
    z.object(Object.fromEntries(stats.names.map((name) => [name, z.int()])));
  return z
    .object(Object.fromEntries(types.map((type) => [type.stats.key, countsOf(type)])))
    .describe("Lifetime totals. Games with loaded dice count in none.");
}
