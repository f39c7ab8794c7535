import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { soloTable } from "../../support/scenes/craps.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();
const wagerOn = (table, amount) => table.ana.post(`${table.path}/wagers`, { amount });

test.each([
  [[[3, 4]], "win", ["Ana rolled 3 + 4 = 7. A natural! Ana wins 10 coins."]],
  [[[6, 6]], "lose", ["Ana rolled 6 + 6 = 12. Craps! Ana loses 10 coins."]],
  [
    [
      [4, 6],
      [4, 2],
      [1, 4],
      [5, 5],
    ],
    "win",
    [
      "Ana rolled 4 + 6 = 10. The point is 10.",
      "Ana rolled 4 + 2 = 6. The game goes on: the point is still 10.",
      "Ana rolled 1 + 4 = 5. The game goes on: the point is still 10.",
      "Ana rolled 5 + 5 = 10. Ana makes the point! Ana wins 10 coins.",
    ],
  ],
  [
    [
      [4, 2],
      [1, 2],
      [1, 3],
      [5, 2],
    ],
    "lose",
    [
      "Ana rolled 4 + 2 = 6. The point is 6.",
      "Ana rolled 1 + 2 = 3. The game goes on: the point is still 6.",
      "Ana rolled 1 + 3 = 4. The game goes on: the point is still 6.",
      "Ana rolled 5 + 2 = 7. Seven out! Ana loses 10 coins.",
    ],
  ],
])("%j is a %s", async (rolls, outcome, narration) => {
  const answer = await ok(wagerOn(await soloTable(app, rolls), 10));
  const net = outcome === "win" ? 10 : -10;
  expect(answer.events.filter((event) => event.type === "rolled").map((event) => event.text)).toEqual(narration);
  expect(answer).toMatchObject({
    outcome,
    account: { balance: 1000 + net, inPlay: 0, version: 2 },
    game: { status: "open", point: null, bets: [], rollCount: rolls.length, seats: [{ net }] },
  });
});

test("more than the balance is refused, and all of it may be wagered", async () => {
  const table = await soloTable(app, [11], {}, 50);
  expect(await refused(wagerOn(table, 51), 422, "insufficient-funds")).toMatchObject({ balance: 50, required: 51 });
  expect((await ok(wagerOn(table, 50))).account.balance).toBe(100);
});

test("a wager of 0 ends the game", async () => {
  const table = await soloTable(app);
  expect(await ok(wagerOn(table, 0))).toMatchObject({
    outcome: "quit",
    game: { status: "ended", endReason: "quit" },
    account: { balance: 1000 },
  });
  await refused(wagerOn(table, 1), 409, "game-ended");
});

test("going bust ends the game", async () => {
  const { game, events, outcome } = await ok(wagerOn(await soloTable(app, [2], {}, 50), 50));
  expect([outcome, game.status, game.endReason]).toEqual(["lose", "ended", "bust"]);
  expect(events.slice(-2)).toMatchObject([
    { type: "left", reason: "bust" },
    { type: "ended", reason: "bust" },
  ]);
});

test("a wager needs the only seat, no point and no open bet", async () => {
  const table = await soloTable(app, [4]);
  await ok(table.bet("field", 5));
  await refused(wagerOn(table, 10), 409, "table-not-clear");
  await table.roll();
  await refused(wagerOn(table, 10), 409, "table-not-clear");
  const shared = await start(table.ana, CRAPS, { players: [{}, { name: "Ben" }] });
  await refused(table.ana.post(`${shared.path}/wagers`, { amount: 10 }), 409, "table-not-clear");
});

test("twenty losing wagers of 10 at once spend a balance of 100 and no more", async () => {
  const ana = await app.signUp();
  const account = await ok(ana.post("/v1/accounts", { balance: 100 }));
  const games = await Promise.all([1, 2].map(() => start(ana, CRAPS, { loadedDice: Array(40).fill(1) })));
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => ana.post(`${games[index % 2].path}/wagers`, { amount: 10 })),
  );

  expect(answers.filter(({ status }) => status === 200)).toHaveLength(10);
  for (const { body } of answers.filter(({ status }) => status !== 200))
    expect(body.code).toMatch(/^(game-ended|insufficient-funds)$/u);
  const entries = await everyItem(ana, `/v1/accounts/${account.id}/entries`);
  expect(entries.map((entry) => entry.balance)).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
});

test("fair wagers reach the ledger and the lifetime stats, and loaded ones no stats", async () => {
  const table = await soloTable(app, [7]);
  await ok(wagerOn(table, 100));
  const { path, id } = await start(table.ana, CRAPS);
  const { account, outcome } = await ok(table.ana.post(`${path}/wagers`, { amount: 7 }));
  const net = outcome === "win" ? 7 : -7;

  expect((await ok(table.ana.get("/v1/players/me"))).stats.craps).toEqual({ wagered: 7, net });
  const [entry] = await everyItem(table.ana, `/v1/accounts/${account.id}/entries`);
  expect(entry).toMatchObject({
    seq: 3,
    kind: "game",
    gameId: id,
    balanceChange: net,
    inPlayChange: 0,
    balance: 1100 + net,
  });
});
