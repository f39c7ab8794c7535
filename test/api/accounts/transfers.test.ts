import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { auditOf, tamper } from "../../support/servers/audit.js";
import { downloadCsv } from "../../support/calls/csv.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { bet, lose, manage } from "../../support/scenes/tables.js";

const app = await startApp();
const give = (by, from, to, amount, note?) =>
  by.post(`/v1/accounts/${from.id}/transfers`, { toAccountId: to.id, amount, note });

/** A manager, and an account for each of its players. */
async function community(balances, server = app) {
  const bot = await server.signUp("Bot");
  const accounts = [];
  for (const [index, balance] of balances.entries()) {
    const { id: playerId } = await manage(bot, `Member ${index}`, { group: index < 2 ? "north" : "south" });
    accounts.push(await ok(bot.post("/v1/accounts", { playerId, balance })));
  }
  return [bot, ...accounts];
}

test("a transfer moves the coins, and each ledger names the other account", async () => {
  const [bot, ana, ben] = await community([100, 5]);
  const gift = () => ok(give(bot, ana, ben, 100, "Thanks").set("Idempotency-Key", "gift"));
  const answer = { from: { ...ana, balance: 0, version: 2 }, to: { ...ben, balance: 105, version: 2 } };
  expect([await gift(), await gift()]).toEqual([answer, answer]);
  for (const [own, other, balanceChange] of [
    [ana, ben, -100],
    [ben, ana, 100],
  ]) {
    expect(await everyItem(bot, `/v1/accounts/${own.id}/entries`)).toMatchObject([
      { kind: "transfer", otherAccountId: other.id, balanceChange, note: "Thanks", gameId: null },
      { kind: "opening" },
    ]);
  }
});

test("a refused transfer changes neither account", async () => {
  const [bot, ana, ben] = await community([100, 0]);
  const [, strangers] = await community([100]);
  const full = await ok(app.operator.post("/v1/accounts", { playerId: ben.playerId, balance: 1e12 }));
  await bet(bot, await start(bot, CRAPS, { players: [{ playerId: ana.playerId }] }), "pass", 40);
  const before = await everyItem(app.operator, "/v1/accounts");

  expect(await refused(give(bot, ana, ben, 61), 422, "insufficient-funds")).toMatchObject({
    balance: 60,
    required: 61,
  });
  await refused(give(bot, ana, full, 1), 422, "limit-exceeded");
  await refused(give(bot, ana, ana, 1), 400, "invalid-request");
  for (const amount of [0, -1, 0.5]) await refused(give(bot, ana, ben, amount), 400, "invalid-request");
  for (const other of [strangers, { id: "acc_unknown" }]) {
    await refused(give(bot, ana, other, 1), 404, "not-found");
    await refused(give(bot, other, ana, 1), 404, "not-found");
  }
  expect(await everyItem(app.operator, "/v1/accounts")).toEqual(before);
});

test("transfers that race in both directions keep the total", async () => {
  const [bot, ...pair] = await community([50, 50]);
  const answers = await Promise.all(
    range(1, 60).map((amount) => give(bot, pair[amount % 2], pair[1 - (amount % 2)], amount)),
  );
  for (const { body } of answers)
    expect(body.code === "insufficient-funds" || body.from.balance + body.to.balance === 100).toBe(true);
  const [first, second] = await everyItem(bot, "/v1/leaderboards/coins");
  expect(first.score + second.score).toBe(100);
});

test("the coin board counts every account, with what is in play", async () => {
  const [bot, ana, ben, cleo] = await community([1000, 300, 935]);
  await manage(bot, "No account");
  await ok(bot.post("/v1/accounts", { playerId: ben.playerId, balance: 700 }));
  await lose(bot, 1, ana.playerId);
  await bet(bot, await start(bot, CRAPS, { players: [{ playerId: cleo.playerId }] }), "pass", 900);
  await ok(give(bot, ben, await ok(bot.post("/v1/accounts")), 10));
  await ok(bot.post(`/v1/accounts/${ben.id}/adjustments`, { amount: 3, note: "Daily" }));

  const board = async (query) =>
    (await everyItem(bot, `/v1/leaderboards/coins?${query}`, 1)).map(
      ({ rank, name, score }) => `${rank} ${name} ${score}`,
    );
  expect(await board("")).toEqual(["1 Member 1 993", "2 Member 2 935", "2 Member 0 935", "4 No account 0"]);
  expect(await board("group=north")).toEqual(["1 Member 1 993", "2 Member 0 935"]);
  expect(await board(`playerId=${ana.playerId}`)).toEqual(["2 Member 0 935"]);
  const { rows } = await downloadCsv(bot, "/v1/leaderboards/coins?group=south");
  expect(rows).toEqual([
    { rank: "1", playerId: cleo.playerId, name: "Member 2", score: "935", externalId: "", group: "south" },
  ]);

  await ok(bot.delete(`/v1/players/${ben.playerId}`));
  await refused(give(app.operator, ana, ben, 1), 400, "invalid-request");
  await ok(app.operator.post(`/v1/accounts/${ben.id}/adjustments`, { amount: 3, note: "After erasing" }));
  expect(await board("group=north")).toEqual(["1 Member 0 935"]);
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test("the audit finds a transfer with one half, and a wrong score on the coin board", async () => {
  const own = await startApp();
  const [bot, ana, ben, cleo] = await community([100, 0, 0], own);
  await ok(give(bot, ana, ben, 30));
  await own.close();
  await tamper(
    own.databaseUrl,
    `UPDATE "Entry" SET "kind" = 'adjustment', "otherAccountId" = NULL WHERE "accountId" = '${ben.id}' AND "seq" = 2;
    UPDATE "Stat" SET "value" = 7 WHERE "playerId" = '${cleo.playerId}' AND "name" = 'coins'`,
  );
  expect((await auditOf(own.databaseUrl)).faults).toEqual([
    `${ana.id}: its ledger sends 30 to ${ben.id}, whose ledger receives 0 from it.`,
    `${cleo.playerId}: its score on the coin board is 7, but its accounts come to 0.`,
  ]);
});
