import { expect, test } from "vitest";
import { planWith } from "../../src/simulation/plan.js";
import { SessionOptions } from "../../src/simulation/request.js";
import { reportFor } from "../support/scenes/simulation.js";

const FILE = { source: "mine.mjs", url: "file:///mine.mjs", unit: 5 };
const PASS = { type: "pass", amount: 10 };
const SIX = { type: "place", number: 6, amount: 12 };

function run(strategy, options, work = Infinity) {
  return reportFor(planWith({ bets: [], code: FILE, cheapestBet: 1 }, SessionOptions.parse(options)), {
    strategy,
    work,
  });
}

/** One move before each roll. */
function script(dice, moves, more = {}) {
  return run((table) => void moves[table.rollCount]?.(table), { dice, ...more });
}

test("code sees the table, the last roll and the shooter", () => {
  const seen = [];
  const look = (table) => seen.push({ ...table });
  script(
    [
      [2, 2],
      [3, 3],
      [3, 4],
      [1, 1],
    ],
    [(table) => table.bet(SIX), undefined, look, look],
  );
  expect(seen).toMatchObject([
    {
      unit: 5,
      point: 4,
      rollCount: 2,
      lastRoll: { dice: [3, 3], total: 6, outcome: "none" },
      settlements: [{ ...SIX, outcome: "win", net: 14 }],
      shooter: { number: 1, rolls: 2, wins: 1, net: 14 },
      bets: [{ ...SIX, working: true, removable: true }],
      balance: 1002,
      bankroll: 1014,
    },
    { point: null, shooter: { number: 2, rolls: 0, wins: 0, net: 0 }, bets: [] },
  ]);
});

test("bet adds, keep sets, and a bet from the table can be handed back", () => {
  const answers = [];
  const { trace } = script(
    Array.from({ length: 5 }, () => [1, 2]),
    [
      (table) => [table.bet(SIX), table.bet(SIX)],
      (table) => table.keep({ ...table.bets[0], amount: 6, call: "on" }),
      (table) => answers.push(table.keep({ ...SIX, amount: 1200 }), table.allowed(SIX)),
      (table) => answers.push(table.takeDown(table.find(SIX)), table.takeDown(SIX)),
    ],
  );
  expect(trace.map(({ bets }) => bets.map(({ amount, working }) => [amount, working]).flat())).toEqual([
    [24, false],
    [6, true],
    [6, true],
    [],
    [],
  ]);
  expect(answers).toEqual([false, { min: 1, max: 994 }, true, false]);
});

test("writing to what it sees changes nothing", () => {
  const cheat = (table) => {
    table.bets[0].amount = 1000;
    table.lastRoll.dice[0] = 6;
  };
  const { trace } = script(
    [
      [2, 2],
      [2, 2],
    ],
    [(table) => table.bet(PASS), cheat],
  );
  expect(trace).toMatchObject([{ dice: [2, 2] }, { bankroll: 1010 }]);
});

test("coins added to a pass bet on a point are expected to lose as a put bet does", () => {
  const bet = (amount) => (table) => table.bet({ type: "pass", amount });
  expect(
    script(
      [
        [2, 2],
        [3, 4],
      ],
      [bet(495), bet(30)],
    ).expectedNet,
  ).toBe(-7 - 10);
});

test("each session has a new memory, which outlasts a slice, and stop ends it with a play-out", () => {
  const strategy = ({ memory, point, keep, stop }) => {
    memory.rolls = (memory.rolls ?? 0) + 1;
    if (point === null) keep(PASS);
    if (memory.rolls > 20) stop();
  };
  const options = { sessions: 10, seed: 1 };
  const report = run(strategy, options, 7);
  expect(report).toEqual(run(strategy, options));
  expect(report.rolls).toBe(200);
  expect(report.playOutRolls).toBeGreaterThan(0);
});

test.each([
  [(table) => table.bet({ type: "come", amount: 5 }), "only while a point is set"],
  [(table) => table.bet({ ...PASS, amount: 2.5 }), "table.bet: amount: "],
  [(table) => table.keep({ ...SIX, numbr: 8 }), 'table.keep: Unrecognized key: "numbr"'],
  [(table) => table.find("pass"), "table.find: Invalid input: expected object"],
  [(table) => table.bet({ ...PASS, call: "off" }), "is always on"],
  [(table) => (table.rules.field12 = 100), "read only"],
  [async () => Promise.reject(new Error("late")), "must not be async"],
  [() => [PASS], "Make bets with table.bet"],
])("a mistake names its cause: %s", (strategy, cause) => {
  const attempt = () => run(strategy, { dice: [[1, 1]] });
  expect(attempt).toThrow("mine.mjs, before roll 1 of the given dice: ");
  expect(attempt).toThrow(cause);
});

test("a field that only a read bet has is refused in one that is written", () => {
  expect(() => script([[2, 2]], [(table) => table.keep({ ...SIX, working: true })])).toThrow(/table\.keep: .*working/u);
});
