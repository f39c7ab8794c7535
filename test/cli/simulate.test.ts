import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startApp } from "../support/app.js";
import { dicehallHere } from "../support/command.js";
import { freshFolder } from "../support/database.js";
import { ok } from "../support/http.js";
import { dicehall } from "../support/process.js";
import { requestFor, SIMULATIONS } from "../support/simulation.js";

const DOCUMENTED = /```json\n(.*?)```/su.exec(
  readFileSync(new URL("../../docs/simulation.md", import.meta.url), "utf8"),
)[1];
const FILES = {
  "mine.json": DOCUMENTED,
  "notepad.json": `\uFEFF${DOCUMENTED.replaceAll("\n", "\r\n")}`,
  "escape.json": JSON.stringify({ name: "a\u001B[2J\nb", bets: [{ type: "field", amount: 1 }] }),
  "broken.json": '{\n  "bets": [\u001B\n',
  "wide.json": Buffer.from(`\uFEFF${DOCUMENTED}`, "utf16le"),
  "typo.json": JSON.stringify({ bets: [{ type: "field", amount: "5" }] }),
  "lonely.json": JSON.stringify({ bets: [{ type: "passOdds", multiple: 2 }] }),
};
const folder = freshFolder();
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
const simulate = (line, run = dicehall) => run(["simulate", ...line.split(" ").filter(Boolean)], {}, folder);

test.each([
  ["passLine", 7 / 495],
  ["passWithOdds", 7 / 1870],
  ["dontPassWithOdds", 3 / 1100],
])("the measured edge of %s is within four standard errors of the exact one", async (preset, exact) => {
  const { stdout } = await simulate(`${preset} --sessions 400 --rolls 10000 --bankroll 1000000 --seed 1 --json`);
  const [{ edge, edgeStandardError }] = JSON.parse(stdout);
  expect(edgeStandardError).toBeLessThan(0.0013);
  expect(Math.abs(edge - exact)).toBeLessThan(4 * edgeStandardError);
});

test("presets and files give the API's answers, and need no database", async () => {
  const { code, stdout, stderr } = await simulate(
    "passWithOdds mine.json notepad.json --json --seed -5 --unit 5 --sessions 100 --rolls 80 --bankroll 300 " +
      "--stop-win 100 --stop-loss 200 --rules odds=2,minBet=5 --rules hardwaysOnComeOut=true --workers 2",
  );
  expect([code, stderr]).toEqual([0, ""]);
  expect(readdirSync(folder).toSorted()).toEqual(Object.keys(FILES).toSorted());

  const ana = await (await startApp()).signUp();
  const shared = { seed: -5, sessions: 100, rolls: 80, bankroll: 300, stopWin: 100, stopLoss: 200 };
  const answerFor = (strategy) =>
    ok(ana.post(SIMULATIONS, requestFor("", { ...shared, rules: { odds: 2, minBet: 5 }, strategy })));
  const mine = JSON.parse(DOCUMENTED);
  const expected = { strategy: mine.name, ...(await answerFor(mine)) };
  expect(JSON.parse(stdout)).toEqual([
    { strategy: "passWithOdds", ...(await answerFor({ preset: "passWithOdds", unit: 5 })) },
    expected,
    expected,
  ]);
});

test("it prints a histogram for each strategy and one table, on the same dice and beyond the API's cap", async () => {
  const { stdout } = await simulate(
    "passLine passLine escape.json --sessions 50 --rolls 1000000000 --bankroll 10 --stop-win 10",
  );
  const rows = stdout.match(/^passLine +\d.*$/gmu);
  expect(rows).toEqual([rows[0], rows[0]]);
  expect(stdout).toMatch(/^passLine: final bankrolls\n +0 +to +19 +\d+\.0% +#+\n20 +to +39 +\d+\.0% +#+\n/u);
  expect(stdout).toMatch(/^strategy +rolls +wagered +edge/mu);
  expect(stdout).toContain("a [2J b: final bankrolls");
  expect(stdout).toMatch(/--seed \d+\n$/u);
});

test.each([
  ["", "Name at least one strategy: a JSON file, or one of passLine, "],
  ["passline", "passline is neither a file nor a preset. The presets are passLine, "],
  ["broken.json", "broken.json cannot be read as JSON in UTF-8: "],
  ["wide.json", "wide.json cannot be read as JSON in UTF-8: "],
  ["typo.json", "typo.json, at bets/0/amount: Expected a whole number."],
  ["passLine lonely.json", "lonely.json, at bets/0: The strategy can never place its pass odds bet."],
  ["passLine --bankroll 5", "passLine: The strategy can never place a bet"],
  ["passLine --stop-win 1,000", "--stop-win: Expected a whole number."],
  ["passLine --workers 0", "--workers: Too small"],
  ["passLine --rules odds=max", '--rules odds: Expected "3-4-5" or a whole number'],
  ["passLine --rules minbet=5", '--rules: Unrecognized key: "minbet"'],
  ["mine.json --unit 5", "--unit sets the stake of presets"],
])("simulate %s fails in one line", async (line, message) => {
  const { code, stdout, stderr } = await simulate(line, dicehallHere);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`dicehall: ${message}`);
  expect(stderr).toMatch(/^\P{Cc}+\n$/u);
});
