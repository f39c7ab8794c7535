// Seeded dice, and given ones. Real games never use these.
import { randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { type Roll, rollOf, ROLLS } from "../rules/craps/rolls.js";

const WORD = 2 ** 32;

export function randomSeed(): number {
  return randomInt(WORD);
}

/** Spreads each bit of a word over all of them, and loses none. The multipliers are MurmurHash3's. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * The generator's state at the start of a session. The generator is linear, so that states which are alike give dice
 * which are alike: hence the mixing. Each step can be undone, so no two sessions of any seeds start in the same state.
 */
export function startingState(seed: number, session: number): readonly number[] {
  let a = seed | 0;
  let b = Math.floor(seed / WORD) | 0;
  let c = session | 0;
  let d = Math.floor(session / WORD) | 0;
  for (let round = 1; round <= 3; round++) {
    a = scramble((a + d + round) | 0);
    b = scramble((b + a) | 0);
    c = scramble((c + b) | 0);
    d = scramble((d + c) | 0);
  }
  return [a, b, c, d];
}

export interface Thrower {
  roll(): Roll;
}

/** The rolls of a list, from the one at index `next`. */
export function givenDice(dice: number[][], next: number): Thrower {
  return {
    roll() {
      const [first, second] = dice[next++] ?? [];
      if (first === undefined || second === undefined) throw new Error("The given dice ran out");
      return rollOf(first, second);
    },
  };
}

export class Dice implements Thrower {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }

  roll(): Roll {
    const roll = ROLLS[uniformInt(this.generator, 0, ROLLS.length - 1)];
    if (!roll) throw new Error("The generator left its range");
    return roll;
  }
}
