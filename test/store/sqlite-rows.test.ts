import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { openScratchFile, streamRows } from "../../src/store/sqlite/file.js";

test("a query's rows keep coming after a garbage collection", async () => {
  setFlagsFromString("--expose-gc");
  const file = openScratchFile();
  const rows = streamRows(file, "SELECT value FROM json_each('[1, 2]')");
  await setImmediate();
  runInNewContext("gc()");
  // Native objects are freed on a later turn.
  await setImmediate();
  expect([...rows]).toEqual([{ value: 1n }, { value: 2n }]);
  file.close();
});
