import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faceOf, facesOf } from "../../src/rules/dice.js";
import { hmac } from "../support/scenes/pure-game.js";

const vectors = JSON.parse(readFileSync(new URL("../data/fair-dice.json", import.meta.url), "utf8"));

test.each(vectors)("draw $draw with $sides sides gives its recorded faces", (vector) => {
  const faces = facesOf(vector, hmac);
  expect(vector.faces.map(() => faces.next().value)).toEqual(vector.faces);
});

test("a ten-sided die shows 0 for 10, and no other die does", () => {
  expect([0, 8, 9, 249, 250].map((byte) => faceOf(byte, 10))).toEqual([1, 9, 0, 0, null]);
  expect([faceOf(9, 20), faceOf(19, 20)]).toEqual([10, 20]);
});

test.each([2, 3, 4, 5, 6, 7, 8, 9])("with %i sides, every face comes from equally many bytes", (sides) => {
  const faces = Array.from({ length: 256 }, (_, byte) => faceOf(byte, sides));
  const counts = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length);
  expect(counts).toEqual(Array(sides).fill(Math.floor(256 / sides)));
});
