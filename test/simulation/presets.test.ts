import { expect, test } from "vitest";
import { PresetName, presetOf } from "../../src/simulation/strategies/presets.js";
import { playOn } from "../support/scenes/simulation.js";

/** For each preset: each roll with the bets that it must meet, and the net, worked out from the rules. */
const STORIES = {
  passLine: {
    steps: [
      [7, "pass: 10"],
      [2, "pass: 10"],
      [4, "pass: 10"],
      [11, "pass: 10"],
      [4, "pass: 10"],
    ],
    net: 10 - 10 + 10,
  },
  passWithOdds: {
    steps: [
      [4, "pass: 10"],
      [4, "pass: 10, pass odds 4: 30"],
      [9, "pass: 10"],
      [9, "pass: 10, pass odds 9: 40"],
      [6, "pass: 10"],
      [7, "pass: 10, pass odds 6: 50"],
    ],
    net: 70 + 70 - 60,
  },
  dontPassWithOdds: {
    steps: [
      [12, "don't pass: 10"],
      [4, "don't pass: 10"],
      [7, "don't pass: 10, don't pass odds 4: 60"],
      [8, "don't pass: 10"],
      [8, "don't pass: 10, don't pass odds 8: 60"],
    ],
    net: 0 + 40 - 70,
  },
  threePointMolly: {
    steps: [
      [6, "pass: 10"],
      [4, "pass: 10, pass odds 6: 50, come: 10"],
      [9, "pass: 10, pass odds 6: 50, come 4: 10, come odds 4: 30, come: 10"],
      [4, "pass: 10, pass odds 6: 50, come 4: 10, come odds 4: 30, come 9: 10, come odds 9: 40"],
      [6, "pass: 10, pass odds 6: 50, come 9: 10, come odds 9: 40, come: 10"],
      [7, "come 9: 10, come odds 9: 40, come 6: 10, pass: 10, come odds 6: 50"],
    ],
    // The last 7 is a come-out, so the come odds are returned.
    net: 70 + 70 + (10 - 10 - 10),
  },
  threePointDolly: {
    steps: [
      [6, "don't pass: 10"],
      [4, "don't pass: 10, don't pass odds 6: 60, don't come: 10"],
      [9, "don't pass: 10, don't pass odds 6: 60, don't come 4: 10, don't come odds 4: 60, don't come: 10"],
      [
        7,
        "don't pass: 10, don't pass odds 6: 60, don't come 4: 10, don't come odds 4: 60, don't come 9: 10, don't come odds 9: 60",
      ],
    ],
    net: 60 + 40 + 50,
  },
  placeSixEight: {
    steps: [
      [6, ""],
      [8, "place 6: 12, place 8: 12"],
      [6, "place 6: 12, place 8: 12"],
      [7, "place 6: 12, place 8: 12"],
      [8, "place 6: 12, place 8: 12"],
      [7, "place 6: 12, place 8: 12"],
      [11, ""],
    ],
    // They are off for the first 7 and the second 8.
    net: 14 + 14 - 24,
  },
  placeInside: {
    steps: [
      [4, ""],
      [5, "place 5: 10, place 6: 12, place 8: 12, place 9: 10"],
      [7, "place 5: 10, place 6: 12, place 8: 12, place 9: 10"],
    ],
    net: 14 - 44,
  },
  ironCross: {
    steps: [
      [4, ""],
      [5, "place 5: 10, place 6: 12, place 8: 12, field: 10"],
      [12, "place 5: 10, place 6: 12, place 8: 12, field: 10"],
      [4, "place 5: 10, place 6: 12, place 8: 12, field: 10"],
      [3, "place 5: 10, place 6: 12, place 8: 12"],
    ],
    net: 14 - 10 + 30 + 10,
  },
  fieldMartingale: {
    steps: [
      [5, "field: 10"],
      [6, "field: 20"],
      [7, "field: 40"],
      [9, "field: 80"],
      [2, "field: 10"],
    ],
    net: -70 + 80 + 20,
  },
  passPlaceSixEight: {
    steps: [
      [6, "pass: 10"],
      [8, "pass: 10, place 8: 12"],
      [6, "pass: 10, place 8: 12"],
      [8, "pass: 10"],
      [7, "pass: 10, place 6: 12"],
    ],
    net: 14 + 10 - 22,
  },
  pressAndRegress: {
    steps: [
      [4, ""],
      [6, "place 6: 12, place 8: 12"],
      [6, "place 6: 24, place 8: 12"],
      [6, "place 6: 12, place 8: 12"],
      [7, "place 6: 24, place 8: 12"],
      [4, ""],
      [3, "place 6: 12, place 8: 12"],
    ],
    net: 14 + 28 + 14 - 36,
  },
  hammerLock: {
    steps: [
      [7, "pass: 10, don't pass: 10"],
      [4, "pass: 10, don't pass: 10"],
      [6, "pass: 10, don't pass: 10, place 6: 24, place 8: 24, don't pass odds 4: 60"],
      [9, "pass: 10, don't pass: 10, place 6: 12, place 8: 12, don't pass odds 4: 60, place 5: 10, place 9: 10"],
      [7, "pass: 10, don't pass: 10, don't pass odds 4: 60"],
      [5, "pass: 10, don't pass: 10"],
      [7, "pass: 10, don't pass: 10, place 6: 24, place 8: 24, don't pass odds 5: 60"],
    ],
    net: 28 + 14 + 30 + 40 - 48,
  },
  diceDoctor: {
    steps: [
      ...[10, 20, 15, 30, 25, 50, 35, 70, 50, 100, 75, 150].map((stake) => [4, `field: ${stake}`]),
      [7, "field: 150"],
      [7, "field: 10"],
    ],
    net: 630 - 150 - 10,
  },
  squeezePlay: {
    steps: [
      [4, ""],
      [5, "place 5: 30, place 6: 36, place 8: 36, place 9: 30"],
      [10, "place 5: 30, place 6: 36, place 8: 36, place 9: 30, place 4: 20, place 10: 20"],
      [6, "place 5: 40, place 6: 48, place 8: 48, place 9: 40, place 4: 20, place 10: 20"],
      [7, "place 5: 20, place 6: 24, place 8: 24, place 9: 20, place 4: 20, place 10: 20"],
      [4, ""],
      [3, "place 5: 30, place 6: 36, place 8: 36, place 9: 30"],
    ],
    net: 42 + 36 + 56 - 128,
  },
  doubleTap: {
    steps: [
      [4, ""],
      ...[10, 20, 40, 10, 20, 40, 10, 10].map((stake) => [
        5,
        `place 4: 10, place 5: ${stake}, place 6: 12, place 8: 12, place 9: 10, place 10: 10`,
      ]),
    ],
    net: (160 * 7) / 5,
  },
};

test.each(PresetName.options)("%s bets as its name says", (name) => {
  const { steps, net } = STORIES[name];
  const played = playOn(
    steps.map(([total]) => total),
    name,
  );
  expect(played).toMatchObject({ tables: steps.map(([, table]) => table), net, balance: 1000 + net, inPlay: 0 });
});

test.each([
  [1, [5, 6, 6, 5]],
  [5, [5, 6, 6, 5]],
  [25, [25, 30, 30, 25]],
  [1e9, [1e9, 1e9, 1e9, 1e9]],
])("with a unit of %i, the inside numbers take %j", (unit, amounts) => {
  expect(presetOf("placeInside", unit).bets.map((bet) => bet.amount)).toEqual(amounts);
});

test.each([
  [1, [6, 12]],
  [5, [6, 12]],
  [50, [60, 120]],
  [1e9, [1e9, 1e9]],
])("with a unit of %i, a system's one and two units on the 6 are %j", (unit, stakes) => {
  expect(presetOf("pressAndRegress", unit).bets[0].stakes).toEqual(stakes);
});
