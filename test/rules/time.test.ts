import * as fc from "fast-check";
import { expect, test } from "vitest";
import { timeOf } from "../../src/rules/time.js";

test("a time reads as toISOString writes it, on the same day as the last one and on another", () => {
  const nearby = fc.integer({ min: 0, max: 86_400_000 });
  const property = fc.property(fc.integer({ min: -1e12, max: 1e14 }), nearby, (ms, later) => {
    for (const each of [ms, ms + later]) expect(timeOf(each)).toBe(new Date(each).toISOString());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
