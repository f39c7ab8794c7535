import { expect, test } from "vitest";
import { Sums } from "../../src/store/audit/sums.js";

test("sums that have left memory still meet their other side", () => {
  const sums = new Sums();
  const ids = Array.from({ length: 45_000 }, (_, index) => `acc_${index}`);
  const beyondFloats = 2n ** 60n;
  for (const id of ids) sums.add("stored", "balance", id, "", beyondFloats);
  for (const id of ids) sums.add("recounted", "balance", id, "", beyondFloats + (id === "acc_7" ? 1n : 0n));
  expect([...sums.unequal()]).toEqual([
    { figure: "balance", subject: "acc_7", part: "", stored: beyondFloats, recounted: beyondFloats + 1n },
  ]);
  sums.close();
});
