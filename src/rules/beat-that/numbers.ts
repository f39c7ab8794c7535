import { z } from "zod";
import { nearestNumber } from "./nearest.js";

export const Goal = z.enum(["highest", "lowest", "closest"]).meta({ id: "Goal" });

/** What a round is played for. Only `closest` has a target. */
export const Aim = z.object({ goal: Goal, target: z.int().nullish() });
export type Aim = z.infer<typeof Aim>;

/** Every goal is to come near some number: for `highest`, one that no request can exceed. */
export function idealOf({ goal, target }: Aim): number {
  return goal === "highest" ? Number.MAX_SAFE_INTEGER : (target ?? 0);
}

/** The smaller distance wins, and equal ones tie. */
export function distance(number: number, aim: Aim): number {
  return Math.abs(number - idealOf(aim));
}

/** A 0 may come first: 0, 4 and 7 can make 47. */
export function bestNumber(dice: readonly number[], aim: Aim): number {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const face of dice) counts[face] = (counts[face] ?? 0) + 1;
  return nearestNumber(counts, 10 ** (dice.length - 1), idealOf(aim));
}

export function isArrangement(number: number, dice: readonly number[]): boolean {
  return bestNumber(dice, { goal: "closest", target: number }) === number;
}

export const DiceNumber = z.int().min(0).max(9_999_999_999);
