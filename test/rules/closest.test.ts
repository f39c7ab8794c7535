import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bestNumber, isArrangement } from "../../src/rules/beat-that/numbers.js";
import { oddsToBeat } from "../../src/rules/beat-that/odds.js";

/** Every number that some dice can make, lowest first. */
function numbersFrom(dice, start = 0) {
  if (dice.length === 0) return [start];
  const faces = [...new Set<number>(dice)].toSorted((a, b) => a - b);
  return faces.flatMap((face) => numbersFrom(dice.toSpliced(dice.indexOf(face), 1), start * 10 + face));
}

const nearestOf = (numbers, target) =>
  numbers.reduce((best, number) => (Math.abs(number - target) < Math.abs(best - target) ? number : best));

function everyRoll(dice, sides) {
  if (dice === 0) return [[]];
  const faces = Array.from({ length: sides }, (_, index) => (index + 1) % 10);
  return everyRoll(dice - 1, sides).flatMap((roll) => faces.map((face) => [...roll, face]));
}

const anyFace = fc.integer({ min: 0, max: 9 });
// Ten dice have few enough orders to try only when faces repeat.
const anyDice = fc.oneof(
  fc.array(anyFace, { minLength: 1, maxLength: 6 }),
  fc
    .tuple(anyFace, anyFace, anyFace)
    .chain((faces) => fc.array(fc.constantFrom(...faces), { minLength: 7, maxLength: 10 })),
);

test("the closest number is the one that trying every order finds, and the lower of two", () => {
  fc.assert(
    fc.property(anyDice, fc.nat(), fc.nat(), (dice, pick, anywhere) => {
      const numbers = numbersFrom(dice);
      const [one, next = one] = numbers.slice(pick % numbers.length);
      const halfway = Math.floor((one + next) / 2);
      for (const target of [0, one, one + 1, halfway, halfway + 1, anywhere % 10 ** dice.length, 9_999_999_999]) {
        expect(bestNumber(dice, { goal: "closest", target })).toBe(nearestOf(numbers, target));
        expect(isArrangement(target, dice)).toBe(numbers.includes(target));
      }
    }),
    { seed: 3, numRuns: 400 },
  );
});

test.each([
  [1, 10],
  [2, 6],
  [2, 10],
  [3, 10],
  [4, 10],
  [5, 4],
  [8, 2],
])("the odds of %i dice with %i sides agree with trying every order of every roll", (dice, sides) => {
  const rolls = everyRoll(dice, sides).map((roll) => numbersFrom(roll));
  const made = fc.nat(rolls.length - 1).map((index) => Number(rolls[index][index % rolls[index].length]));
  const anyNumber = fc.oneof(made, fc.nat(2 * 10 ** dice));
  fc.assert(
    fc.property(anyNumber, anyNumber, (target, toBeat) => {
      const expectOdds = (aim, leads) => {
        const count = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length;
        const counted = { win: count(1), tie: count(0), lose: count(-1), outcomes: rolls.length };
        expect(oddsToBeat(dice, sides, aim, toBeat)).toEqual(counted);
      };
      const away = (number) => Math.abs(number - target);
      expectOdds(
        { goal: "closest", target },
        rolls.map((numbers) => away(toBeat) - away(nearestOf(numbers, target))),
      );
      expectOdds(
        { goal: "highest" },
        rolls.map((numbers) => numbers.at(-1) - toBeat),
      );
      expectOdds(
        { goal: "lowest" },
        rolls.map((numbers) => toBeat - numbers[0]),
      );
    }),
    { seed: 4, numRuns: 20 },
  );
});
