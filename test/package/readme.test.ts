import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, startProcess } from "../support/servers/process.js";

test("the README's curl lines play both games", async () => {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const [, script] = /```sh\n(API=[^]*?)```/u.exec(readme);
  expect(script, "the lines define no helper").not.toMatch(/\(\) *\{/u);
  const { url } = await startProcess({ ALLOW_LOADED_DICE: "", RATE_LIMIT: "", OPERATOR_KEY: "" });
  const { code, stdout, stderr } = await launch(["sh", "-ec", script.replace("http://127.0.0.1:3000", url)]).exit;

  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Ana made \d{3}\.[^]*round 1\. Points: Ana \d, Computer \d\./u);
  expect(stdout).toMatch(/Ana rolled \d \+ \d = \d+\. .* Ana (wins|loses) 10 coins\.\nBalance: (1010|990) coins\.\n$/u);
});
