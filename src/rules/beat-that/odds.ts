import { z } from "zod";
import { Count } from "../counts.js";
import { faceRange } from "../dice.js";
import { type Aim, distance, idealOf } from "./numbers.js";

/** At most those of ten dice with ten sides. */
const Rolls = Count.max(10 ** 10);

export const Odds = z
  .object({
    win: Rolls.describe("Rolls whose best number beats toBeat."),
    tie: Rolls,
    lose: Rolls,
    outcomes: Rolls.describe("All rolls: sides to the power of dice."),
  })
  .meta({ id: "BeatThatOdds" });
type Odds = z.infer<typeof Odds>;

/** Makes a test of whether the dice in `counts`, which is indexed by face, can make a number from `min` to `max`. */
function rangeTest(counts: number[], dice: number, min: number, max: number): () => boolean {
  const largest = 10 ** dice - 1;
  if (min > max || min > largest) return () => false;
  const digitsOf = (number: number): number[] => Array.from(String(number).padStart(dice, "0"), Number);
  const low = digitsOf(Math.max(min, 0));
  const high = digitsOf(Math.min(max, largest));

  /** A number that has parted from the digits of both limits is between them, whatever follows. */
  function canGoOn(place: number, followsLow: boolean, followsHigh: boolean): boolean {
    if (place === dice || !(followsLow || followsHigh)) return true;
    const from = followsLow ? (low[place] ?? 0) : 0;
    const to = followsHigh ? (high[place] ?? 9) : 9;
    for (let face = from; face <= to; face++) {
      const left = counts[face] ?? 0;
      if (left === 0) continue;
      counts[face] = left - 1;
      const fits = canGoOn(place + 1, followsLow && face === from, followsHigh && face === to);
      counts[face] = left;
      if (fits) return true;
    }
    return false;
  }
  return () => canGoOn(0, true, true);
}

/**
 * Counts the rolls that beat a number. What a roll can make depends only on how often each face shows, so this visits
 * each handful once, weighted by the orders it can fall in: at most 92,378 handfuls for 10 billion rolls.
 * Asking whether a handful can get near enough is several times quicker than finding its best number.
 */
export function oddsToBeat(dice: number, sides: number, aim: Aim, toBeat: number): Odds {
  const odds = { win: 0, tie: 0, lose: 0, outcomes: sides ** dice };
  const { first, last } = faceRange(sides);
  const ideal = idealOf(aim);
  const away = distance(toBeat, aim);
  const counts = Array.from({ length: 10 }, () => 0);
  const canMatch = rangeTest(counts, dice, ideal - away, ideal + away);
  const canBeat = rangeTest(counts, dice, ideal - away + 1, ideal + away - 1);

  function extend(placed: number, from: number, orders: number): void {
    if (placed === dice) {
      if (!canMatch()) odds.lose += orders;
      else if (canBeat()) odds.win += orders;
      else odds.tie += orders;
      return;
    }
    for (let face = from; face <= last; face++) {
      const shown = (counts[face] ?? 0) + 1;
      counts[face] = shown;
      extend(placed + 1, face, (orders * (placed + 1)) / shown);
      counts[face] = shown - 1;
    }
  }

  extend(0, first, 1);
  return odds;
}
