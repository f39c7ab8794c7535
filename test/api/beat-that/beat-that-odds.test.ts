import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { ok, refused } from "../../support/calls/http.js";

const app = await startApp();
const ask = (query) => app.nobody.get("/v1/beat-that/odds").query(query);

function everyRoll(dice, sides) {
  if (dice === 0) return [[]];
  return everyRoll(dice - 1, sides).flatMap((roll) => Array.from({ length: sides }, (_, face) => [...roll, face + 1]));
}

test.each([
  [1, 2],
  [1, 9],
  [2, 6],
  [3, 6],
  [4, 9],
  [7, 3],
  [10, 2],
])("%i dice of %i sides agree with counting every roll", async (dice, sides) => {
  for (const goal of ["highest", "lowest"]) {
    const sign = goal === "highest" ? 1 : -1;
    const numbers = everyRoll(dice, sides).map((roll) => Number(roll.toSorted((a, b) => sign * (b - a)).join("")));
    const some = [0, 0.3, 0.6, 0.999].map((share) => numbers[Math.floor(share * numbers.length)]);
    for (const toBeat of [0, ...some, some[1] + 1, 10 ** dice]) {
      const count = (result) => numbers.filter((number) => Math.sign(sign * (number - toBeat)) === result).length;
      expect(await ok(ask({ dice, sides, goal, toBeat }))).toEqual({
        win: count(1),
        tie: count(0),
        lose: count(-1),
        outcomes: numbers.length,
      });
    }
  }
});

const ALL = 9 ** 10;

test.each([
  ["highest", 9_999_999_999, 0, 1],
  ["highest", 1_111_111_111, ALL - 1, 1],
  // Any roll with a 9 beats ten 8s.
  ["highest", 8_888_888_888, ALL - 8 ** 10, 1],
  // Two 9s or more win, and so does one 9 with anything but nine 1s.
  ["highest", 9_111_111_111, ALL - 8 ** 10 - 10, 10],
  ["lowest", 2_222_222_222, ALL - 8 ** 10, 1],
  ["lowest", 1_111_111_112, 1, 10],
])("ten nine-sided dice, going for the %s, against %i", async (goal, toBeat, win, tie) => {
  expect(await ok(ask({ dice: 10, sides: 9, goal, toBeat }))).toEqual({
    win,
    tie,
    lose: ALL - win - tie,
    outcomes: ALL,
  });
});

test("nine different faces and one pair fall in 10! / 2 orders", async () => {
  const { win, tie, lose } = await ok(ask({ dice: 10, sides: 9, toBeat: 9_876_554_321 }));
  expect([tie, win + tie + lose]).toEqual([1_814_400, ALL]);
});

test.each([
  // 50 wins; 49 and 51 tie; each can fall in two orders.
  [{ dice: 2, goal: "closest", target: 50, toBeat: 51 }, 2, 4],
  [{ dice: 10, goal: "closest", target: 1_234_567_890, toBeat: 1_234_567_890 }, 0, 3_628_800],
  [{ dice: 10, goal: "lowest", toBeat: 1 }, 1, 10],
])("ten-sided dice, with %j", async (query, win, tie) => {
  const outcomes = 10 ** query.dice;
  expect(await ok(ask({ ...query, sides: 10 }))).toEqual({ win, tie, lose: outcomes - win - tie, outcomes });
});

test.each([
  {},
  { toBeat: -1 },
  { toBeat: 5, dice: 11 },
  { toBeat: 5, sides: 11 },
  { toBeat: 5, goal: "closest" },
  { toBeat: 5, target: 5 },
])("%j is refused", async (query) => {
  expect((await refused(ask(query), 400, "invalid-request")).errors).toHaveLength(1);
});
