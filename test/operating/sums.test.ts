import { expect, test } from "vitest";
import { Sums } from "../../src/store/audit/sums.js";

test("the two sides of a sum meet exactly, however far apart they were added", () => {
  const sums = new Sums();
  const beyondFloats = 2n ** 60n;
  const none = Array.from({ length: 1000 }, (_, index) => ({
    figure: "balance",
    subject: `acc_${index}`,
    part: "",
    stored: 0n,
    recounted: 0n,
  }));
  sums.add(none.map((sum) => ({ ...sum, stored: beyondFloats })));
  sums.add(none.map((sum, index) => ({ ...sum, recounted: beyondFloats + (index === 7 ? 1n : 0n) })));
  expect([...sums.unequal()]).toEqual([{ ...none[7], stored: beyondFloats, recounted: beyondFloats + 1n }]);
  sums.close();
});
