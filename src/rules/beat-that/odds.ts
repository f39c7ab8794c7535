import { z } from "zod";
import { Count } from "../counts.js";
import { beats, type Goal } from "./numbers.js";

/** At most those of ten dice with nine sides. */
const Rolls = Count.max(9 ** 10);

export const Odds = z
  .object({
    win: Rolls.describe("Rolls whose best number beats toBeat."),
    tie: Rolls,
    lose: Rolls,
    outcomes: Rolls.describe("All rolls: sides to the power of dice."),
  })
  .meta({ id: "BeatThatOdds" });
type Odds = z.infer<typeof Odds>;

/**
 * Counts the rolls that beat a number. A best number depends only on how often each face shows, so this visits each
 * handful once, weighted by the orders it can fall in: at most 43,758 handfuls for 3.5 billion rolls.
 */
export function oddsToBeat(dice: number, sides: number, goal: Goal, toBeat: number): Odds {
  const odds = { win: 0, tie: 0, lose: 0, outcomes: sides ** dice };

  function extend(number: number, placed: number, rank: number, repeats: number, orders: number): void {
    if (placed === dice) {
      if (number === toBeat) odds.tie += orders;
      else if (beats(number, toBeat, goal)) odds.win += orders;
      else odds.lose += orders;
      return;
    }
    for (let next = rank; next < sides; next++) {
      const face = goal === "highest" ? sides - next : next + 1;
      const shown = next === rank ? repeats + 1 : 1;
      extend(number * 10 + face, placed + 1, next, shown, (orders * (placed + 1)) / shown);
    }
  }

  extend(0, 0, 0, 0, 1);
  return odds;
}
