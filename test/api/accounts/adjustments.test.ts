import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { accountOf, bet, coinsOf, manage } from "../../support/scenes/tables.js";

const app = await startApp({ MAX_OPENING_BALANCE: "5000" });
const adjust = (by, { id }, amount) => by.post(`/v1/accounts/${id}/adjustments`, { amount, note: "A reason" });

async function managedAccount(balance) {
  const manager = await app.signUp();
  const { id: playerId } = await manage(manager, "Ben");
  return [manager, await ok(manager.post("/v1/accounts", { playerId, balance }))];
}

test("an adjustment of either sign is one entry in the ledger", async () => {
  const [manager, account] = await managedAccount(100);
  await ok(adjust(manager, account, 50));

  expect(await ok(adjust(manager, account, -150))).toEqual({ ...account, balance: 0, version: 3 });
  expect(await everyItem(manager, `/v1/accounts/${account.id}/entries`, 2)).toMatchObject([
    { seq: 3, kind: "adjustment", note: "A reason", gameId: null, balanceChange: -150, inPlayChange: 0, balance: 0 },
    { seq: 2, kind: "adjustment", balanceChange: 50, balance: 150 },
    { seq: 1, kind: "opening", note: null, balanceChange: 100 },
  ]);
});

test("a manager adds at most the cap and takes any amount, and the operator up to a balance of 10¹²", async () => {
  const [manager, account] = await managedAccount(5000);
  await ok(adjust(manager, account, 5000));
  expect((await refused(adjust(manager, account, 5001), 422, "limit-exceeded")).max).toBe(5000);
  expect((await ok(adjust(manager, account, -9000))).balance).toBe(1000);

  expect((await ok(adjust(app.operator, account, 1e12 - 1000))).balance).toBe(1e12);
  for (const by of [manager, app.operator]) await refused(adjust(by, account, 1), 422, "limit-exceeded");
});

test("nobody adjusts their own account", async () => {
  const ana = await app.signUp();
  await refused(adjust(ana, await ok(ana.post("/v1/accounts")), 1), 403, "forbidden");
  expect(await coinsOf(ana)).toEqual([1000, 0]);
});

test("an adjustment cannot take coins that lie on a table", async () => {
  const ana = await app.signUp();
  const { account } = await bet(ana, await start(ana, CRAPS), "pass", 400);

  const problem = await refused(adjust(app.operator, account, -601), 422, "insufficient-funds");
  expect(problem).toMatchObject({ balance: 600, required: 601 });
  expect(await ok(adjust(app.operator, account, -600))).toMatchObject({ balance: 0, inPlay: 400 });
});

test("adjustments and bets that race never overdraw an account", async () => {
  const [manager, account] = await managedAccount(100);
  const { path } = await start(manager, CRAPS, { players: [{ playerId: account.playerId }] });

  const answers = await Promise.all(
    range(1, 10).flatMap(() => [
      adjust(manager, account, -10),
      manager.post(`${path}/bets`, { bets: [{ type: "field", amount: 10 }] }),
    ]),
  );

  expect(answers.filter(({ body }) => body.code === "insufficient-funds")).toHaveLength(10);
  const placed = answers.filter(({ body }) => body.game).length;
  expect(await coinsOf(manager, account.playerId)).toEqual([0, placed * 10]);
});

test("with closed sign-up and a cap of 0, players and coins come from the operator alone", async () => {
  const club = await startApp({ SIGNUP: "closed", MAX_OPENING_BALANCE: "0" });
  await refused(club.nobody.post("/v1/players", { name: "Ana" }), 403, "signup-closed");
  const { id, token } = await ok(club.operator.post("/v1/players", { name: "Ana" }));
  const ana = club.as(token);
  const { seats } = await start(ana, CRAPS, { players: [{}, { name: "Ben" }] });
  const [own, managed] = [await accountOf(ana), await accountOf(ana, seats[1].playerId)];

  expect([own.balance, managed.balance]).toEqual([0, 0]);
  await refused(ana.post("/v1/accounts", { balance: 1 }), 422, "limit-exceeded");
  await refused(adjust(ana, managed, 1), 422, "limit-exceeded");

  await ok(adjust(club.operator, own, 250));
  await refused(club.operator.post("/v1/accounts", { balance: 9 }), 400, "invalid-request");
  await ok(club.operator.post("/v1/accounts", { playerId: id, balance: 9 }));
  const balancesOn = async (path) => (await everyItem(club.operator, path, 2)).map(({ balance }) => balance);
  expect(await balancesOn("/v1/accounts")).toEqual([250, 0, 9]);
  expect(await balancesOn(`/v1/accounts?playerId=${id}`)).toEqual([250, 9]);
});

test("a server without an operator key has no operator", async () => {
  const plain = await startApp({ OPERATOR_KEY: "" });
  await refused(plain.operator.get("/v1/accounts"), 401, "unauthenticated");
  expect((await plain.nobody.get("/v1/accounts").set("Authorization", "Bearer undefined")).status).toBe(401);
});

test("a balance is set by the difference, of which only a rise is capped", async () => {
  const [manager, account] = await managedAccount(5000);
  const path = `/v1/accounts/${account.id}`;
  const set = (balance, more = {}) => manager.post(`${path}/adjustments`, { balance, note: "Reset", ...more });
  expect(await ok(set(10_000))).toMatchObject({ balance: 10_000, version: 2 });
  await refused(set(15_001), 422, "limit-exceeded");
  expect(await ok(set(10_000))).toMatchObject({ balance: 10_000, version: 2 });
  expect(await ok(set(0))).toMatchObject({ balance: 0, version: 3 });
  for (const wrong of [set(5, { amount: 5 }), set(undefined), set(-1)]) await refused(wrong, 400, "invalid-request");
  expect((await everyItem(manager, `${path}/entries`)).map(({ balanceChange }) => balanceChange)).toEqual([
    -10_000, 5000, 5000,
  ]);
});
