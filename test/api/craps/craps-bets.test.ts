import { describe, expect, test } from "vitest";
import { BET_TYPES } from "../../../src/rules/craps/table.js";
import { startApp } from "../../support/servers/app.js";
import { soloTable } from "../../support/scenes/craps.js";
import { ok, refused } from "../../support/calls/http.js";

const app = await startApp();

describe("rounding", () => {
  test.each([
    ["place 6", 5, 6, 5],
    ["place 4", 7, 4, 12],
    ["placeToLose 4", 10, 7, 4],
    ["horn", 3, 2, 20],
    ["hornHigh 3", 7, 3, 37],
    ["buy 5", 19, 5, 27],
    ["buy 4", 59, 4, 116],
    ["lay 4", 79, 7, 38],
    ["lay 4", 80, 7, 38],
  ])("%s for %i, on a %i, wins %i", async (name, amount, total, net) => {
    const table = await soloTable(app, [9, total]);
    await table.roll();
    const { game } = await ok(table.bet(name, amount));
    expect(game.bets[0].toWin).toBe(name.startsWith("horn") ? null : net);
    expect(await table.roll()).toEqual([`${name} win ${net}`]);
  });

  test.each([
    ["lay 4", 4],
    ["placeToLose 4", 3],
    ["buy 6", 2],
  ])("%s needs %i to win anything", async (name, min) => {
    const table = await soloTable(app);
    expect(await refused(table.bet(name, min - 1), 422, "bet-out-of-limits")).toMatchObject({ min });
    expect((await ok(table.bet(name, min))).game.bets[0].toWin).toBe(1);
  });
});

describe("commission", () => {
  test("up front, it follows the whole bet through raises, cuts and taking down", async () => {
    const table = await soloTable(app);
    await ok(table.bet("buy 4", 10));
    expect(await table.coins()).toEqual([989, 11]);
    await ok(table.bet("buy 4", 10));
    expect(await table.coins()).toEqual([979, 21]);
    await ok(table.change("buy 4", { amount: 100 }));
    expect(await table.coins()).toEqual([895, 105]);
    await ok(table.change("buy 4", { amount: 59 }));
    expect(await table.find("buy 4")).toMatchObject({ amount: 59, commission: 2 });
    await ok(table.remove("buy 4"));
    expect(await table.coins()).toEqual([1000, 0]);
  });

  test.each([
    ["upFront", [1018, 21], -21],
    ["onWin", [1019, 20], -20],
  ])("%s, a buy pays it on each win", async (commission, afterWin, loss) => {
    const table = await soloTable(app, [9, 4, 7], { commission });
    await table.roll();
    await ok(table.bet("buy 4", 20));
    expect(await table.roll()).toEqual(["buy 4 win 39"]);
    expect(await table.coins()).toEqual(afterWin);
    expect(await table.roll()).toEqual([`buy 4 lose ${loss}`]);
  });

  test("it must be affordable too", async () => {
    const table = await soloTable(app, [], {}, 100);
    expect(await refused(table.bet("buy 4", 100), 422, "insufficient-funds")).toMatchObject({
      balance: 100,
      required: 105,
    });
    const { data, account } = await ok(table.ana.get(`${table.path}/choices`));
    expect(account).toMatchObject({ playerId: table.ana.id, balance: 100 });
    expect(data).toContainEqual({ type: "buy", number: 4, faces: null, min: 1, max: 96, unit: 20 });
  });
});

describe("limits", () => {
  test("minBet and maxBet bound a bet's total, but not odds", async () => {
    const table = await soloTable(app, [6], { minBet: 10, maxBet: 50 });
    expect(await refused(table.bet("pass", 9), 422, "bet-out-of-limits")).toMatchObject({ min: 10, max: 50 });
    await ok(table.bet("pass", 49));
    await refused(table.bet("pass", 2), 422, "bet-out-of-limits");
    await ok(table.bet("pass", 1));
    await refused(table.change("pass", { amount: 9 }), 422, "bet-out-of-limits");
    await table.roll();
    await ok(table.bet("passOdds", 1));
    expect((await ok(table.bet("passOdds", 249))).game.bets[1]).toMatchObject({ number: 6, amount: 250, toWin: 300 });
  });

  test.each([
    ["pass", { odds: "3-4-5" }, 4, 30],
    ["pass", { odds: "3-4-5" }, 9, 40],
    ["pass", { odds: 2 }, 6, 20],
    ["pass", { variant: "crapless" }, 12, 10],
    ["pass", { variant: "crapless" }, 3, 20],
    ["dontPass", { odds: "3-4-5" }, 5, 60],
    ["dontPass", { odds: 2 }, 6, 24],
  ])("behind a %s of 10 with %j, odds on %i stop at %i", async (line, rules, point, max) => {
    const table = await soloTable(app, [point], rules);
    await ok(table.bet(line, 10));
    await table.roll();
    expect(await refused(table.bet(`${line}Odds`, max + 1), 422, "bet-out-of-limits")).toMatchObject({ max });
    await ok(table.bet(`${line}Odds`, max));
  });

  test("a refused list changes nothing, and neither does its roll", async () => {
    const table = await soloTable(app, [], {}, 20);
    const before = await table.game();
    const bets = [
      { type: "pass", amount: 15 },
      { type: "field", amount: 6 },
    ];
    for (const route of ["bets", "rolls"])
      await refused(table.ana.post(`${table.path}/${route}`, { bets }), 422, "insufficient-funds");
    expect([await table.game(), await table.coins()]).toEqual([before, [20, 0]]);
  });
});

describe("illegal bets", () => {
  test.each([
    [{ type: "place" }, 400, /needs a number: one of 4, 5, 6, 8, 9 and 10/u],
    [{ type: "field", number: 4 }, 400, /takes no number/u],
    [{ type: "hop" }, 400, /needs two faces/u],
    [{ type: "pass", faces: [1, 2] }, 400, /takes no faces/u],
    [{ type: "place", number: 7 }, 409, /one of 4, 5, 6, 8, 9 and 10, not on 7/u],
    [{ type: "hardway", number: 5 }, 409, /one of 4, 6, 8 and 10/u],
    [{ type: "come" }, 409, /only while a point is set/u],
    [{ type: "come", number: 5 }, 409, /no come bet on 5/u],
    [{ type: "dontCome", number: 5 }, 409, /cannot be placed or raised on a number/u],
    [{ type: "passOdds" }, 409, /own pass bet/u],
    [{ type: "field", call: "off" }, 409, /is always on/u],
  ])("%j is refused with the reason", async (bet, status, reason) => {
    const table = await soloTable(app);
    const sent = table.ana.post(`${table.path}/bets`, { bets: [{ amount: 10, ...bet }] });
    expect((await refused(sent, status, status === 400 ? "invalid-request" : "bet-not-allowed")).detail).toMatch(
      reason,
    );
  });

  test.each(["dontPass", "lay 4", "placeToLose 4", "fire"])("a crapless table has no %s", async (name) => {
    const table = await soloTable(app, [], { variant: "crapless" });
    expect((await refused(table.bet(name, 20), 409, "bet-not-allowed")).detail).toMatch(/crapless/u);
  });
});

describe("changing a bet", () => {
  test("the same bet again adds to it, whichever way a hop's faces come", async () => {
    const table = await soloTable(app);
    await ok(table.bet("hop", 2, { faces: [5, 2] }));
    const { game, events } = await ok(table.bet("hop", 3, { faces: [2, 5] }));
    expect([game.bets, events]).toMatchObject([[{ faces: [2, 5], amount: 5, toWin: 75 }], [{ type: "betChanged" }]]);
  });

  test("a call holds until it is changed", async () => {
    const table = await soloTable(app, [6, 6, 6, 8, 8]);
    await ok(table.bet("place 6", 6, { call: "on" }));
    expect(await table.roll()).toEqual(["place 6 win 7"]);
    await ok(table.change("place 6", { call: "off" }));
    await ok(table.bet("place 6", 6));
    expect(await table.roll()).toEqual([]);
    await ok(table.change("place 6", { call: null }));
    expect(await table.find("place 6")).toMatchObject({ amount: 12, call: null, working: false });
    await table.roll();
    expect(await table.find("place 6")).toMatchObject({ working: true });
  });

  test("odds that are called off come back when their base is decided", async () => {
    const table = await soloTable(app, [6, 7]);
    await ok(table.bet("pass", 10));
    await table.roll();
    await ok(table.bet("passOdds", 50, { call: "off" }));
    expect(await table.roll()).toEqual(["pass lose -10", "passOdds 6 push 0"]);
  });

  test("odds follow their base down", async () => {
    const table = await soloTable(app, [4]);
    await ok(table.bet("dontPass", 10));
    await table.roll();
    await ok(table.bet("dontPassOdds", 60));
    const cut = await ok(table.change("dontPass", { amount: 4 }));
    expect(cut.events).toMatchObject([
      { type: "betChanged", bet: { amount: 4 } },
      { type: "betChanged", bet: { amount: 24 } },
    ]);
    const removed = await ok(table.remove("dontPass"));
    expect([removed.events.map((event) => event.type), await table.coins()]).toEqual([
      ["betRemoved", "betRemoved"],
      [1000, 0],
    ]);
  });

  test("a PATCH cannot do what a bet or a take-down could not", async () => {
    const table = await soloTable(app, [4, 5]);
    for (const name of ["pass", "dontPass", "fire"]) await ok(table.bet(name, 10));
    await table.roll();
    for (const name of ["come", "dontCome", "put 6", "passOdds"]) await ok(table.bet(name, 10));
    await table.roll();
    const before = await table.game();

    for (const name of ["dontPass", "dontCome 5", "fire"])
      await refused(table.change(name, { amount: 11 }), 409, "bet-not-allowed");
    for (const name of ["pass", "come 5", "put 6", "fire"]) {
      await refused(table.change(name, { amount: 9 }), 409, "bet-locked");
      await refused(table.remove(name), 409, "bet-locked");
      await refused(table.change(name, { call: "off" }), 409, "bet-not-allowed");
    }
    await refused(table.change("passOdds 4", { amount: 31 }), 422, "bet-out-of-limits");
    await refused(table.change("pass", { amount: 5000 }), 422, "insufficient-funds");
    await refused(table.ana.patch(`${table.path}/bets/bet_99`, { amount: 5 }), 404, "not-found");
    expect(await table.game()).toEqual(before);
    expect(before.bets.filter((bet) => bet.removable).map((bet) => bet.type)).toEqual([
      "dontPass",
      "dontCome",
      "passOdds",
    ]);

    for (const name of ["pass", "come 5", "put 6"]) await ok(table.change(name, { amount: 11 }));
  });

  test("a come bet keeps its id as it travels", async () => {
    const table = await soloTable(app, [4, 9]);
    await table.roll();
    const { game, events } = await ok(table.ana.post(`${table.path}/rolls`, { bets: [{ type: "come", amount: 5 }] }));
    const betId = events[0].bet.id;
    expect([events.at(-1).moves, game.bets]).toMatchObject([[{ betId, number: 9 }], [{ id: betId, number: 9 }]]);
  });
});

test("ending a game returns what does not ride, and plays out the rest", async () => {
  const table = await soloTable(app, [4, 6, 4]);
  await ok(table.bet("pass", 10));
  await table.roll();
  for (const name of ["passOdds", "place 6", "come", "buy 10"]) await ok(table.bet(name, 20));
  const { game, events, account } = await ok(table.ana.post(`${table.path}/end`));
  expect(events.map((event) => event.type)).toEqual([
    ...Array(4).fill("betRemoved"),
    "drawn",
    "rolled",
    "rolled",
    "ended",
  ]);
  expect([game.bets, account.balance, account.inPlay]).toEqual([[], 1010, 0]);
  expect((await ok(table.ana.get(`${table.path}/choices`))).data).toEqual([]);
});

test("the catalogue has every bet type, and follows the rules in its query", async () => {
  const { data } = await ok(app.nobody.get("/v1/craps/bet-types?odds=3-4-5&field2=3&hardwaysOnComeOut=true"));
  expect(new Set(data.map((row) => row.type))).toEqual(new Set(BET_TYPES));
  expect(data).toContainEqual({
    type: "place",
    number: 6,
    faces: null,
    name: "Place 6",
    group: "On a number",
    description: "Wins if 6 is rolled before a 7.",
    callable: true,
    commissionPercent: 0,
    payouts: [{ win: 7, per: 6 }],
    pays: "7:6",
    unit: 6,
    houseEdge: { fraction: "1/66", percent: 1.5152 },
  });
  expect(data.find((row) => row.type === "field").houseEdge).toEqual({ fraction: "0", percent: 0 });
});
