import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import { dicehallHere } from "../support/servers/command.js";
import { freshFolder } from "../support/servers/database.js";
import { ok } from "../support/calls/http.js";
import { dicehall } from "../support/servers/process.js";
import { requestFor, SIMULATIONS } from "../support/scenes/simulation.js";

const PAGE = readFileSync(new URL("../../docs/simulation.md", import.meta.url), "utf8");
const DOCUMENTED = /```json\n(.*?)```/su.exec(PAGE)[1];
const FILES = {
  "mine.json": DOCUMENTED,
  "notepad.json": `\uFEFF${DOCUMENTED.replaceAll("\n", "\r\n")}`,
  "escape.json": JSON.stringify({ name: "a\u001B[2J\nb", bets: [{ type: "field", amount: 1 }] }),
  "broken.json": '{\n  "bets": [\u001B\n',
  "wide.json": Buffer.from(`\uFEFF${DOCUMENTED}`, "utf16le"),
  "typo.json": JSON.stringify({ bets: [{ type: "field", amount: "5" }] }),
  "markup.json": JSON.stringify({ name: "<script>&\u0000\uFFFF", preset: "passLine" }),
  "mine.mjs": /```js\n(.*?)```/su.exec(PAGE)[1],
  "molly.mjs": `export const cheapestBet = 10;
    export default ({ point, bets, keep, find, allowed }) => {
      const comes = bets.filter((bet) => bet.type === "come");
      const odds = (spot) => !find(spot) && allowed(spot) && keep({ ...spot, amount: allowed(spot).max });
      if (point === null) keep({ type: "pass", amount: 10 });
      else odds({ type: "passOdds" });
      for (const { number } of comes) odds({ type: "comeOdds", number });
      if (point !== null && comes.length < 2) keep({ type: "come", amount: 10 });
    };`,
  "early.mjs": `export default (table) => {
      console.log("point", table.point);
      if (table.rollCount === 1) table.bet({ type: "pass", amount: 5 });
    };`,
  "syntax.mjs": "\nexport default (table) => {{;)",
  "named.mjs": "export function strategy() {}",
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
  const difference = expect.objectContaining({ from: "passWithOdds" });
  const expected = { strategy: mine.name, difference, ...(await answerFor(mine)) };
  expect(JSON.parse(stdout)).toEqual([
    { strategy: "passWithOdds", ...(await answerFor({ preset: "passWithOdds", unit: 5 })) },
    expected,
    { ...expected, strategy: "notepad.json" },
  ]);
});

test("it prints a histogram for each strategy and one table, on the same dice and beyond the API's cap", async () => {
  const { stdout } = await simulate(
    "passLine passLine escape.json --sessions 50 --rolls 1000000000 --bankroll 10 --stop-win 10",
  );
  const rows = stdout.match(/^passLine +\d.*$/gmu);
  expect(rows).toEqual([rows[0], rows[0], expect.stringMatching(/^passLine +0\.00 +0\.00 +0\.00$/u)]);
  expect(stdout).toMatch(/^passLine: final bankrolls\n +0 +to +19 +\d+\.0% +#+\n20 +to +39 +\d+\.0% +#+\n/u);
  expect(stdout).toMatch(/^strategy +rolls +wagered +edge/mu);
  expect(stdout).toContain("a [2J b: final bankrolls");
  expect(stdout).toMatch(/--seed \d+\n$/u);
});

test("code gives the answer of the same strategy as data, and the documented code runs", async () => {
  const { stdout } = await simulate("threePointMolly molly.mjs mine.mjs --sessions 200 --bankroll 300 --seed 2 --json");
  const [data, code, mine] = JSON.parse(stdout);
  const difference = { from: "threePointMolly", mean: 0, standardError: 0 };
  expect(code).toEqual({ ...data, strategy: "molly.mjs", difference });
  expect(mine.wagered).toBeGreaterThan(0);
  expect(mine.difference.mean).toBeCloseTo((mine.net - data.net) / 200, 9);
});

test("code's output is shown, and a refused bet names its line and roll", async () => {
  expect(await simulate("early.mjs --dice 2-2,3-3")).toMatchObject({
    code: 1,
    stdout: "point null\npoint 4\n",
    stderr:
      "dicehall: early.mjs, line 3, before roll 2 of the given dice: The pass bet can be made only while no point is set.\n",
  });
});

test("a syntax error names its line", async () => {
  expect((await simulate("syntax.mjs")).stderr).toMatch(
    /^dicehall: syntax.mjs, line 2, while loading: Unexpected token/u,
  );
});

test("given dice print a trace, and a chart keeps names as text", async () => {
  const chart = join(freshFolder(), "out.svg");
  const { stdout } = await simulate(`markup.json diceDoctor --dice [[2,2],[4,3]] --chart ${chart}`);
  expect(stdout).toMatch(/^ +2 +4 +4-3 +-20 +990 +field: 20$/mu);
  const svg = readFileSync(chart, "utf8");
  expect(svg).toContain("&#x3C;script>&#x26;");
  expect(svg).not.toMatch(/<script|NaN|[\0\uFFFF]/u);
  expect(svg.match(/<path /gu)).toHaveLength(4);
});

test.each([
  ["named.mjs", "named.mjs, export default: Expected a function"],
  ["passLine --dice 4-3,2", "--dice: Each roll needs two faces"],
  ["passLine --dice 4-3,2-7", "--dice, at roll 2: Too big"],
  ["passLine --dice rolls.txt", "--dice: Expected rolls such as"],
  ["passLine --dice 4-3 --seed 1", "--seed: Leave seed out"],
  ["passLine --chart mine.json", "--chart: The chart is an SVG"],
  ["passLine --chart nowhere/out.svg", "--chart: Its folder does not exist"],
  ["", "Name at least one strategy: a .json or .mjs file, or one of passLine, "],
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
