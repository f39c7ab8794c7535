import { describe, expect, test } from "vitest";
import { playOn } from "../support/scenes/simulation.js";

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

describe("a list of stakes", () => {
  const ladder = (more) => [{ type: "field", stakes: [5, 3, 8], ...more }];

  test.each([
    [{}, [4, 4, 4, 4, 7, 7], [5, 3, 8, 8, 8, 5]],
    [{ afterWin: "cycle", afterLoss: "keep" }, [4, 7, 4, 4, 4], [5, 3, 3, 8, 5]],
    [{ afterLoss: "next" }, [7, 7, 4, 4, 4], [5, 3, 8, 5, 5]],
    [{ afterLoss: "next", afterWin: "back" }, [7, 7, 4, 4, 4, 4], [5, 3, 8, 3, 5, 5]],
    [{ maxAmount: 6 }, [4, 4, 4], [5, 3, 6]],
  ])("with %j, on %j, bets %j", (more, rolls, expected) => {
    expect(stakes(playOn(rolls, ladder(more)))).toEqual(expected);
  });

  test("bets what is left, down to its smallest stake", () => {
    expect(stakes(playOn([7, 7], ladder(), { bankroll: 9, rolls: 100 }))).toEqual([5, 4]);
  });
});

describe("when its conditions end, a bet", () => {
  const six = { type: "place", number: 6, amount: 6, when: { point: [4] } };

  test("stays, unless it is to be taken down", () => {
    expect(playOn([4, 4, 6, 3], [six]).tables.at(-1)).toBe("place 6: 6");
    expect(playOn([4, 4, 6, 3], [{ ...six, takeDown: true }]).tables).toEqual(["", "place 6: 6", "", ""]);
  });

  test("starts its ladder again with the next shooter", () => {
    const bets = [{ type: "place", number: 6, stakes: [12, 24], takeDown: true, when: { shooterWins: { max: 1 } } }];
    expect(playOn([4, 6, 6, 7, 4], bets).tables).toEqual([
      "place 6: 12",
      "place 6: 12",
      "place 6: 24",
      "",
      "place 6: 12",
    ]);
  });

  test("comes down each time, also if it went up again in the turn that it came down", () => {
    const bets = [{ type: "dontCome", amount: 10, takeDown: true, when: { comeBetsBelow: 1 } }];
    expect(playOn([4, 8, 6, 2], bets).tables.slice(1)).toEqual(["don't come: 10", "don't come: 10", "don't come: 10"]);
  });

  test("stays if another entry wants it, whatever their order", () => {
    const other = { ...six, amount: 12, when: { point: "off" } };
    for (const bets of [
      [{ ...six, takeDown: true }, other],
      [other, { ...six, takeDown: true }],
    ])
      expect(stakes(playOn([4, 4, 3], bets))).toEqual([12, 6, 12]);
  });

  test("comes down with its odds, but not if the rules hold it", () => {
    const until = { when: { shooterWins: { max: 0 } }, takeDown: true };
    const bets = [
      { ...PASS, ...until },
      { type: "dontPass", amount: 5, ...until },
      { type: "dontPassOdds", multiple: 1 },
      { type: "big6", amount: 1 },
    ];
    expect(playOn([4, 6, 7], bets).tables.at(-1)).toBe("pass: 10, big 6: 1");
  });

  test("that was called off works again", () => {
    const always = { type: "place", number: 6, amount: 6, call: "on" };
    const played = playOn([4, 6, 4, 6], [{ ...six, call: "off" }, always]);
    expect(played).toMatchObject({ tables: ["place 6: 6", "place 6: 6 off", "place 6: 6 off", "place 6: 6"], net: 7 });
  });
});

test("a shooter's wins are those of the named bets, and a seven-out clears them", () => {
  const bets = [
    { type: "anySeven", amount: 1 },
    { type: "field", amount: 1 },
    { type: "two", amount: 1, when: { shooterWins: { min: 1, of: ["anySeven"] } } },
  ];
  const { tables } = playOn([3, 7, 4, 7, 4], bets);
  expect(tables.map((table) => table.includes("two"))).toEqual([false, false, true, true, false]);
});

describe("a bet on the point", () => {
  const onPoint = { type: "place", number: "point", amount: 30 };

  test("moves with it, and keeps one progression", () => {
    const { tables } = playOn([6, 6, 9, 7, 4, 3], [{ ...onPoint, afterWin: "press" }]);
    expect(tables).toEqual(["", "place 6: 30", "", "place 9: 60", "", "place 4: 30"]);
  });

  test("can be left behind", () => {
    expect(playOn([6, 6, 9, 3], [{ ...onPoint, takeDown: false }]).tables[3]).toBe("place 6: 30, place 9: 30");
  });

  test("skips the points that it cannot go on", () => {
    const { tables } = playOn([5, 5, 8, 3], [{ type: "hardway", number: "point", amount: 1 }]);
    expect(tables).toEqual(["", "", "", "hardway 8: 1"]);
  });

  test("can have odds", () => {
    const bets = [
      { ...onPoint, type: "put" },
      { type: "putOdds", number: "point", multiple: 2 },
    ];
    expect(playOn([5, 5], bets).tables[1]).toBe("put 5: 30, put odds 5: 60");
  });
});

describe("the expected net", () => {
  test.each([
    ["a pass bet, won or lost", [7, 2], [PASS], "-28/99"],
    ["odds that pay exactly is nothing", [6, 7], "passWithOdds", "-14/99"],
    ["a come bet is that of its start", [4, 6, 7], [{ ...PASS, type: "come", when: { comeBetsBelow: 1 } }], "-14/99"],
    // 5 times in 11 it wins 11, and not 11⅔.
    ["a stake that pays a rounded win", [4, 6], [{ type: "place", number: 6, amount: 10 }], "-5/11"],
    ["a bet with a commission", [5, 7], [{ type: "buy", number: 4, amount: 20 }], "-1"],
    ["a bet that is never decided", [4, 5], "placeSixEight", "0"],
    // The come-out's -3/220 a coin, less the third of a coin that it was then ahead by.
    [
      "a don't bet that is taken down",
      [4, 3],
      [{ type: "dontPass", amount: 660, when: { point: "off" }, takeDown: true }],
      "-229",
    ],
  ])("of %s", (_, rolls, bets, expected) => {
    expect(playOn(rolls, bets).expectedNet).toBe(expected);
  });
});

test("a drawdown is the deepest fall from any earlier peak", () => {
  expect(playOn([7, 7, 2, 2, 7, 2, 2, 7, 7, 7, 7, 2], "passLine").drawdowns).toEqual([30]);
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

  test("at its count of shooters, where a come-out 7 ends none", () => {
    expect(playOn([7, 4, 7, 7, 5, 7], "passLine", { rolls: 100, shooters: 2 }).rolls).toBe(6);
  });

  test("when all that it can afford waits for a win", () => {
    expect(playOn([4, 7], "squeezePlay", { rolls: 100, bankroll: 55 }).balance).toBe(25);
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
