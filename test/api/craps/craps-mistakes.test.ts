// Each test is a mistake that craps engines are known to make.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { soloTable } from "../../support/scenes/craps.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();

/** A come-out, with a come or don't come bet on the 5 and odds behind it. */
async function comeOutWithOdds(line, next) {
  const table = await soloTable(app, [4, 5, 4, next]);
  await table.roll();
  await ok(table.bet(line, 10));
  await table.roll();
  await ok(table.bet(`${line}Odds 5`, 30));
  await table.roll();
  return table;
}

test("come odds do not work on the come-out", async () => {
  const table = await comeOutWithOdds("come", 5);
  expect(await table.roll()).toEqual(["come 5 win 10", "comeOdds 5 push 0"]);
});

test("a come bet does not survive a come-out 7, and its odds come back", async () => {
  const table = await comeOutWithOdds("come", 7);
  expect(await table.roll()).toEqual(["come 5 lose -10", "comeOdds 5 push 0"]);
  expect(await table.coins()).toEqual([990, 0]);
});

test("don't come odds do work on the come-out", async () => {
  const table = await comeOutWithOdds("dontCome", 7);
  expect(await table.roll()).toEqual(["dontCome 5 win 10", "dontComeOdds 5 win 20"]);
});

test("odds are never left without their base", async () => {
  const table = await comeOutWithOdds("dontCome", 7);
  await ok(table.remove("dontCome 5"));
  expect([(await table.game()).bets, await table.coins()]).toEqual([[], [1000, 0]]);
  await refused(table.bet("dontComeOdds 5", 30), 409, "bet-not-allowed");
});

test("place bets neither win nor lose on the come-out", async () => {
  const table = await soloTable(app, [7, 6]);
  await ok(table.bet("place 6", 6));
  expect([await table.roll(), await table.roll(), await table.coins()]).toEqual([[], [], [994, 6]]);
});

test("a don't bet on 12 is reported as a push", async () => {
  const table = await soloTable(app, [12, 4, 12]);
  await ok(table.bet("dontPass", 10));
  expect(await table.roll()).toEqual(["dontPass push 0"]);
  await table.roll();
  await ok(table.bet("dontCome", 10));
  expect([await table.roll(), await table.coins()]).toEqual([["dontCome push 0"], [1000, 0]]);
});

test("a lay's commission is on its win, not its stake", async () => {
  const table = await soloTable(app, [7]);
  expect((await ok(table.bet("lay 4", 200))).game.bets[0].commission).toBe(5);
  expect(await table.roll()).toEqual(["lay 4 win 95"]);
});

test("side bets keep their own progress, and none survives a 7", async () => {
  const table = await soloTable(app, [3, 11, 2, 7, 4]);
  const progress = async () => (await table.game()).bets.map((bet) => bet.progress);
  const names = ["small", "tall", "all", "repeater 2", "repeater 3"];
  for (const name of names) await ok(table.bet(name, 1));
  await table.roll(3);
  expect(await progress()).toEqual([[2, 3], [11], [2, 3, 11], [2], [3]]);
  expect(await table.roll()).toEqual(names.map((name) => `${name} lose -1`));
  await ok(table.bet("small", 1));
  await table.roll();
  expect(await progress()).toEqual([[4]]);
});

test("two seats' side bets do not share progress", async () => {
  const ana = await app.signUp();
  const { path, seats } = await start(ana, CRAPS, { players: [{}, { name: "Ben" }], loadedDice: [1, 2, 1, 1] });
  for (const { playerId } of seats)
    await ok(ana.post(`${path}/bets`, { playerId, bets: [{ type: "repeater", number: 2, amount: 1 }] }));
  await ok(ana.post(`${path}/rolls`));
  const { game } = await ok(ana.post(`${path}/rolls`));
  expect(game.bets.map((bet) => bet.progress)).toEqual([[2], [2]]);
});

test("a player left below the minimum goes bust, and is not stuck", async () => {
  const table = await soloTable(app, [2], { minBet: 10 }, 15);
  await ok(table.bet("pass", 10));
  await table.roll();
  expect(await table.game()).toMatchObject({ status: "ended", endReason: "bust" });

  const poor = await soloTable(app, [4], { minBet: 10 }, 5);
  expect((await ok(poor.ana.get(`${poor.path}/choices`))).data).toEqual([]);
  await poor.roll();
  expect([(await poor.game()).endReason, await poor.coins()]).toEqual(["bust", [5, 0]]);
});
