import { expect, test } from "vitest";
import { UPGRADES } from "../../src/hall/stored/upgrades.js";

const turn = (dice, best) => ({ dice, best, number: best });

test.each([
  ["the same goal", "share", [turn([1, 2], 21), turn([3, 4], 43)], 43, undefined],
  ["the other goal, by a best number", "share", [turn([1, 2], 12), turn([2, 1], 12)], 12, { goal: "lowest" }],
  ["the other goal, by its winner", "share", [turn([5], 5), turn([2], 2)], 2, { goal: "lowest" }],
  ["the same goal, after a re-roll", "reroll", [6, 6, 2, 1].map((face) => turn([face], face)), 2, undefined],
])("a round of format 1 is known to have had %s", (_, ties, turns, toBeat, aim) => {
  const play = { rules: { goal: "highest", ties }, round: { waiting: [], turns, toBeat } };
  const upgraded = UPGRADES[0].state({ game: { seats: [], play }, secrets: { loadedDice: "" } });
  expect(upgraded).toEqual(
    expect.objectContaining({ game: expect.objectContaining({ play: { ...play, round: { ...play.round, aim } } }) }),
  );
});
