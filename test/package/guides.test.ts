import { expect, test } from "vitest";
import { blocksOf } from "../support/calls/guides.js";
import { launch, startProcess } from "../support/servers/process.js";

test("the classroom guide's commands run two lessons, each with its own spreadsheet", async () => {
  const [once, ...lesson] = blocksOf("guides/classroom.md", "sh");
  const { url } = await startProcess({ ALLOW_LOADED_DICE: "", RATE_LIMIT: "", OPERATOR_KEY: "" });
  const script = [once.replace("http://127.0.0.1:3000", url), ...lesson, ...lesson].join("\n");
  const { code, stdout, stderr } = await launch(["sh", "-ec", script]).exit;

  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^(?:Ana|Ben) made \d+/gmu)).toHaveLength(4);
  expect(stdout.match(/,Ana,[01],1,Red,1,[01],1,[01]\r$/gmu)).toHaveLength(2);
});
