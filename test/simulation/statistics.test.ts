import { describe, expect, test } from "vitest";
import { Dice, startingState } from "../../src/simulation/dice.js";
import { Memo } from "../../src/simulation/memo/memo.js";
import { PairedSessions } from "../../src/simulation/results/difference.js";
import { reportOf } from "../../src/simulation/results/report.js";
import { countHand, emptyTally, Total } from "../../src/simulation/results/tally.js";
import { timelineOf } from "../../src/simulation/results/timeline.js";
import { Simulator } from "../../src/simulation/simulator.js";
import { PresetName } from "../../src/simulation/strategies/presets.js";
import { playRange } from "../../src/simulation/worker.js";
import { planFor, reportFor } from "../support/scenes/simulation.js";

const RICH = { bankroll: 1e9 };

function reportOn(tally, plan) {
  const total = new Total();
  total.add(tally);
  return reportOf(total, plan);
}

const quickly = (plan) => reportFor(plan, { memo: new Memo(plan.bets, plan.rules) });

test.each(PresetName.options)("the net of %s agrees with its expected net", (preset) => {
  const rules = { maxBet: 640 };
  const { net, expectedNet, wagered, edgeStandardError } = quickly(
    planFor(preset, { ...RICH, rules, sessions: 50, rolls: 1000 }),
  );
  expect(expectedNet).toBeLessThan(0);
  expect(Math.abs(net - expectedNet)).toBeLessThan(3.5 * edgeStandardError * wagered);
});

test("a shooter makes 1671/196 rolls", () => {
  const sessions = 40_000;
  const { rolls } = quickly(planFor("passLine", { sessions, shooters: 1 }));
  // A hand's length has a standard deviation of 6.8.
  expect(Math.abs(rolls / sessions - 1671 / 196)).toBeLessThan((3.5 * 6.8) / Math.sqrt(sessions));
});

test("a paired difference ignores the luck that both sides share", () => {
  const paired = new PairedSessions();
  paired.add([1e12 + 1], [1e12]);
  expect(paired.difference()).toEqual({ mean: 1, standardError: null });
  paired.add([502, 6], [500, 0]);
  expect(paired.difference()).toEqual({ mean: 3, standardError: expect.closeTo(Math.sqrt(7 / 3), 12) });
});

test("a timeline samples a long session evenly, and keeps the sessions that have ended", () => {
  const plan = { ...planFor("fieldMartingale", { ...RICH, rolls: 1001, trace: true }), followedSessions: 1 };
  const { paths, trace } = playRange({ plan, range: { first: 0, end: 1 } }, {}).tally;
  const short = { stride: 1, bankrolls: [1e9, 5], rolls: 1, final: 5 };
  const [start, ...moments] = timelineOf([...paths, short]);
  expect([start.p5, moments.length, moments.at(-1).roll]).toEqual([1e9, 126, 1001]);
  for (const { roll, p5, p95 } of moments) expect([p5, p95]).toEqual([5, trace[roll - 1].bankroll]);
});

describe("the measured edge", () => {
  // Molly's bets are lost together, which an error worked out bet by bet would miss.
  test.each([
    ["one long session", { sessions: 1, rolls: 1000 }],
    ["many short ones", { sessions: 100, rolls: 5 }],
  ])("varies from seed to seed as its standard error says, over %s", (_, size) => {
    const reports = Array.from({ length: 300 }, (__, seed) =>
      reportFor(planFor("threePointMolly", { ...RICH, ...size, seed })),
    );
    const mean = (of) => reports.reduce((sum, report) => sum + of(report), 0) / reports.length;
    const meanEdge = mean(({ edge }) => edge);
    const ratio = Math.sqrt(mean(({ edge }) => (edge - meanEdge) ** 2)) / mean((report) => report.edgeStandardError);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  });

  test("is null if nothing was wagered, and has no error after a single hand", () => {
    expect(reportFor(planFor("placeSixEight", { rolls: 1 }))).toMatchObject({ edge: null, wagered: 0 });
    expect(reportFor(planFor("passLine", { rolls: 1 }))).toMatchObject({
      wagered: 10,
      edgeStandardError: null,
    });
  });
});

describe("the answer", () => {
  test.each([
    ["many sessions", { sessions: 333, rolls: 50, stopWin: 200 }],
    ["long sessions that pause, with huge stakes", { bankroll: 1e12, sessions: 2, rolls: 40_000, unit: 999_983 }],
  ])("is the same on any number of threads, for %s", async (_, { unit = 10, ...size }) => {
    const bets = [
      { type: "pass", amount: unit, afterLoss: "double", maxAmount: 8 * unit },
      { type: "passOdds", multiple: "max" },
      { type: "all", amount: 1 },
      { type: "buy", number: 4, amount: 20, afterWin: "press" },
    ];
    const plan = planFor(bets, size);
    const expected = reportFor(plan);
    for (const threads of [1, 3]) {
      const simulator = new Simulator(threads);
      const shares = [];
      const report = await simulator
        .run(plan, { onProgress: (share) => shares.push(share) })
        .finally(() => simulator.close());
      expect(report).toEqual(expected);
      expect(shares.length).toBeGreaterThan(2);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(shares.at(-1)).toBeCloseTo(1, 9);
    }
  });

  test("has exact percentiles, rates and bins", () => {
    const tally = emptyTally();
    for (let coins = 990; coins >= 0; coins -= 10) tally.finalBankrolls.push(coins);
    countHand(tally, { wagered: 100_000, net: 100 * (495 - 900) });
    const report = reportOn(tally, planFor("passLine", { sessions: 100, bankroll: 900 }));
    expect(report).toMatchObject({ edge: 0.405, winRate: 0.09, bustRate: 0.01 });
    expect(report.finalBankroll).toEqual({ mean: 495, min: 0, p5: 40, median: 490, p95: 940, max: 990 });
    expect(report.histogram).toEqual(
      Array.from({ length: 20 }, (_, bin) => ({ from: bin * 50, to: bin * 50 + 49, sessions: 5 })),
    );
  });

  test("is refused, not rounded, when the stakes pass the safe integers", () => {
    const tally = emptyTally();
    countHand(tally, { wagered: Number.MAX_SAFE_INTEGER, net: -1 });
    expect(reportOn(tally, planFor("passLine")).wagered).toBe(Number.MAX_SAFE_INTEGER);
    countHand(tally, { wagered: 2, net: 0 });
    expect(() => reportOn(tally, planFor("passLine"))).toThrow(expect.objectContaining({ code: "limit-exceeded" }));
  });
});

describe("the dice", () => {
  const firstRoll = (seed, session) => {
    const [first, second] = new Dice(startingState(seed, session)).roll().dice;
    return first * 6 + second - 7;
  };

  test.each([
    ["neighbouring sessions", (n) => [firstRoll(1, 2 * n), firstRoll(1, 2 * n + 1)]],
    ["neighbouring seeds", (n) => [firstRoll(2 * n, 0), firstRoll(2 * n + 1, 0)]],
    ["a seed's second session and the next seed's first", (n) => [firstRoll(n, 1), firstRoll(n + 1, 0)]],
    ["seeds 2^32 apart", (n) => [firstRoll(n, 0), firstRoll(n + 2 ** 32, 0)]],
    ["a seed and its negative", (n) => [firstRoll(n + 1, 0), firstRoll(-n - 1, 0)]],
  ])("of %s are fair and independent", (_, pairAt) => {
    const counts = Array(36 * 36).fill(0);
    const each = 50;
    for (let n = 0; n < counts.length * each; n++) {
      const [one, other] = pairAt(n);
      counts[one * 36 + other]++;
    }
    const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    const freedom = counts.length - 1;
    expect(Math.abs(chiSquared - freedom)).toBeLessThan(4 * Math.sqrt(2 * freedom));
  });
});

test("a simulator can close while a thread's result is on its way", async () => {
  const plan = planFor([{ type: "pass", amount: 10 }], { sessions: 1, rolls: 1 });
  const simulator = new Simulator(1);
  await simulator.run(plan);
  const cutShort = simulator.run(plan).catch((error) => error.message);
  // Blocks this thread, so that it cannot take the result.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  await simulator.close();
  expect(await cutShort).toMatch(/Terminating/u);
});
