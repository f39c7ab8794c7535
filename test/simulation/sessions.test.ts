import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BETS } from "../../src/rules/craps/bet-definitions.js";
import { CrapsRulesInput } from "../../src/rules/craps/requests.js";
import { layout } from "../../src/rules/craps/spots.js";
import { Refusal } from "../../src/rules/refusal.js";
import takeTurn from "../../src/simulation/worker.js";
import { planFor, playOn } from "../support/simulation.js";

const PASS = { type: "pass", amount: 10 };
const stakes = ({ tables }) => tables.map((table) => Number(table.split(": ").at(-1)));

describe("progressions", () => {
  test("a martingale stays at maxBet until it wins", () => {
    const played = playOn([5, 5, 5, 5, 9, 5], "fieldMartingale", { rules: { maxBet: 30 } });
    expect(stakes(played)).toEqual([10, 20, 30, 30, 30, 10]);
  });

  test("a martingale that meets its bankroll bets what is left, and is then bust", () => {
    const played = playOn([5, 5, 5], "fieldMartingale", { bankroll: 55, rolls: 100 });
    expect([stakes(played), played.balance]).toEqual([[10, 20, 25], 0]);
  });

  test("it never bets less than its starting amount", () => {
    const played = playOn([5, 5], "fieldMartingale", { bankroll: 39, rolls: 100 });
    expect([stakes(played), played.balance]).toEqual([[10, 20], 9]);
  });

  test("a bet that stays up is pressed to maxAmount, and starts afresh after a loss", () => {
    const bets = [{ type: "place", number: 6, amount: 6, afterWin: "press", maxAmount: 18 }];
    expect(stakes(playOn([4, 6, 6, 6, 7, 4], bets))).toEqual([6, 6, 12, 18, 18, 6]);
  });

  test("a bet that stays up is cut back when a win resets it", () => {
    expect(stakes(playOn([7, 7, 6, 3], [{ type: "big6", amount: 5, afterLoss: "double" }]))).toEqual([5, 10, 20, 5]);
  });

  test("keep holds the stake, and a push changes nothing", () => {
    const bets = [{ type: "dontPass", amount: 5, afterWin: "keep", afterLoss: "press" }];
    expect(stakes(playOn([7, 12, 2, 7, 3], bets))).toEqual([5, 10, 10, 10, 15]);
  });

  test("a come bet that loses on its number moves the next one on", () => {
    const bets = [{ type: "come", amount: 5, afterLoss: "double", when: { comeBetsBelow: 1 } }];
    expect(playOn([4, 6, 7, 4, 11], bets).tables).toEqual(["", "come: 5", "come 6: 5", "", "come: 10"]);
  });

  test("each number and each pair of faces has its own", () => {
    const hop = { type: "hop", amount: 1, afterLoss: "double" };
    const hard = { type: "hardway", amount: 1, afterWin: "double", call: "on" };
    const bets = [
      { ...hop, faces: [3, 3] },
      { ...hop, faces: [5, 2] },
      { ...hard, number: 6 },
      { ...hard, number: 8 },
    ];
    expect(playOn([[3, 3], 2], bets).tables[1]).toBe("hardway 6: 2, hardway 8: 1, hop 3-3: 1, hop 2-5: 2");
  });
});

describe("odds", () => {
  test.each([
    ["a multiple", { multiple: 2 }, {}, 20],
    ["a multiple above the cap", { multiple: 10 }, {}, 30],
    ["the table's maximum", { multiple: "max" }, { rules: { odds: 20 } }, 200],
    ["an amount", { amount: 25 }, {}, 25],
    ["an amount above the cap", { amount: 500 }, {}, 30],
    ["what is left of the bankroll", { multiple: "max" }, { bankroll: 17 }, 7],
  ])("can be %s", (_, size, more, stake) => {
    expect(stakes(playOn([4, 4], [PASS, { type: "passOdds", ...size }], more))).toEqual([10, stake]);
  });

  test("laid odds are sized to win their multiple", () => {
    const bets = [
      { type: "dontPass", amount: 10 },
      { type: "dontPassOdds", multiple: 2 },
    ];
    expect(playOn([5, 7], bets)).toMatchObject({ wagered: 10 + 30, net: 10 + 20 });
  });

  test("the first entry that fits a number sizes its odds", () => {
    const bets = [PASS, { type: "passOdds", number: 6, multiple: 5 }, { type: "passOdds", multiple: 1 }];
    expect(stakes(playOn([6, 6, 8, 8], bets))).toEqual([10, 50, 10, 10]);
  });

  test("come odds that are called on are lost to a come-out 7", () => {
    const come = { type: "come", amount: 10, when: { comeBetsBelow: 1 } };
    const netWith = (call) => playOn([6, 4, 6, 7], [come, { type: "comeOdds", multiple: 1, call }]).net;
    expect([netWith("on"), netWith(undefined)]).toEqual([-20, -10]);
  });
});

test("a condition on the point chooses between entries", () => {
  const bets = [
    { type: "field", amount: 1, when: { point: "off" } },
    { type: "field", amount: 2, when: { point: [6, 8] } },
  ];
  expect(playOn([6, 6, 4, 4], bets).tables).toEqual(["field: 1", "field: 2", "field: 1", ""]);
});

describe("a session stops", () => {
  test("at its roll count, returns its odds and plays out its pass bet", () => {
    expect(playOn([4, 5, 6, 4], "passWithOdds", { rolls: 2 })).toMatchObject({
      tables: ["pass: 10", "pass: 10, pass odds 4: 30", "pass: 10", "pass: 10"],
      rolls: 2,
      playOutRolls: 2,
      wagered: 10,
      balance: 1010,
    });
  });

  test("at stopWin", () => {
    expect(playOn([7, 2, 7, 7], "passLine", { rolls: 100, stopWin: 20 }).balance).toBe(1020);
  });

  test("at stopLoss, which does not count coins on the table as lost", () => {
    expect(playOn([4, 5, 4, 2, 2], "passLine", { rolls: 100, stopLoss: 10 }).balance).toBe(990);
  });

  test("when it can make no bet, but not while its last coins are on the table", () => {
    expect(playOn([4, 5, 4, 2, 2], "passLine", { rolls: 100, bankroll: 10 })).toMatchObject({ rolls: 5, balance: 0 });
  });

  test("when it could pay a stake but not its commission", () => {
    const buy = [{ type: "buy", number: 4, amount: 20, call: "on" }];
    expect(playOn([7], buy, { rolls: 100, bankroll: 41 }).balance).toBe(20);
  });
});

test("any strategy is either refused or played to the end with every coin accounted for", () => {
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const progression = optional(fc.constantFrom("reset", "keep", "press", "double"));
  const betOn = ({ type, number, faces }) =>
    fc.record({
      type: fc.constant(type),
      faces: fc.constant(faces),
      when: optional(fc.record({ point: optional(fc.constantFrom("on", [4, 6])), comeBetsBelow: fc.constant(3) })),
      ...(BETS[type].odds
        ? { multiple: fc.constantFrom("max", 1, 7) }
        : {
            number: fc.constant(number),
            amount: fc.integer({ min: 3, max: 40 }),
            afterWin: progression,
            afterLoss: progression,
          }),
    });
  const bases = ["pass", "dontPass", "come", "dontCome"].map((type) => ({ type, amount: 7, afterLoss: "double" }));
  const bets = fc.array(fc.constantFrom(...layout(CrapsRulesInput.parse({}))).chain(betOn), { maxLength: 6 });
  const rules = fc.record({ commission: fc.constantFrom("upFront", "onWin"), maxBet: fc.constantFrom(40, 1e9) });

  let played = 0;
  fc.assert(
    fc.property(bets, rules, fc.integer({ min: 7, max: 2000 }), fc.nat(), (some, table, bankroll, seed) => {
      let plan;
      try {
        plan = planFor([...some, ...bases], { rules: table, bankroll, seed, rolls: 60 });
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      const { tally } = takeTurn({ plan, range: { first: 0, end: 5 } });
      const finals = [...tally.finalBankrolls].flatMap(([coins, sessions]) => Array(sessions).fill(coins));
      expect(finals.filter((coins) => Number.isInteger(coins) && coins >= 0)).toHaveLength(5);
      expect(finals.reduce((sum, coins) => sum + coins - bankroll, 0)).toBe(tally.net);
      played++;
    }),
    { seed: 8, numRuns: 400 },
  );
  expect(played).toBeGreaterThan(200);
});
