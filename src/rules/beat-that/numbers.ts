import { z } from "zod";

export const Goal = z.enum(["highest", "lowest"]).meta({ id: "Goal" });
export type Goal = z.infer<typeof Goal>;

export function bestNumber(dice: readonly number[], goal: Goal): number {
  const ordered = dice.toSorted((a, b) => (goal === "highest" ? b - a : a - b));
  return ordered.reduce((number, face) => number * 10 + face, 0);
}

export function isArrangement(number: number, dice: readonly number[]): boolean {
  const digits = Array.from(String(number), Number);
  return digits.length === dice.length && bestNumber(digits, "highest") === bestNumber(dice, "highest");
}

export function beats(number: number, other: number, goal: Goal): boolean {
  return goal === "highest" ? number > other : number < other;
}

export const DiceNumber = z.int().min(0).max(9_999_999_999);
