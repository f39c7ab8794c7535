import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();

test("an account opens with 1000 coins and one entry", async () => {
  const ana = await app.signUp();
  const created = await ana.post("/v1/accounts");
  expect([created.status, created.body]).toMatchObject([
    201,
    { id: expect.stringMatching(/^acc_/u), playerId: ana.id, balance: 1000, inPlay: 0, version: 1 },
  ]);
  expect(await ok(ana.get(created.headers.location))).toEqual(created.body);
  expect(await everyItem(ana, `${created.headers.location}/entries`)).toEqual([
    {
      seq: 1,
      at: created.body.createdAt,
      kind: "opening",
      gameId: null,
      note: null,
      otherAccountId: null,
      balanceChange: 1000,
      inPlayChange: 0,
      balance: 1000,
      inPlay: 0,
    },
  ]);
  await refused((await app.signUp("Ben")).get(created.headers.location), 404, "not-found");
});

test("the ledger has one entry for each action that moves coins, newest first", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS, { loadedDice: [2, 2, 3, 3, 1, 3] });
  const { account } = await ok(
    ana.post(`${path}/bets`, {
      bets: [
        { type: "pass", amount: 10 },
        { type: "hardway", number: 8, amount: 5 },
      ],
    }),
  );
  for (let roll = 0; roll < 3; roll++) await ok(ana.post(`${path}/rolls`));
  const entries = await everyItem(ana, `/v1/accounts/${account.id}/entries`, 2);
  expect(
    entries.map((entry) => [entry.seq, entry.balanceChange, entry.inPlayChange, entry.balance, entry.inPlay]),
  ).toEqual([
    [3, 20, -10, 1005, 5],
    [2, -15, 15, 985, 15],
    [1, 1000, 0, 1000, 0],
  ]);
});

test("a seat uses the account that it names, or else its player's oldest", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const [oldest, newer] = [await ok(ana.post("/v1/accounts", { balance: 5 })), await ok(ana.post("/v1/accounts"))];
  const accountOf = async (body) => (await ok(ana.post(`${(await start(ana, CRAPS, body)).path}/rolls`))).account.id;
  expect([await accountOf({}), await accountOf({ players: [{ accountId: newer.id }] })]).toEqual([oldest.id, newer.id]);
  await refused(ben.post(CRAPS, { players: [{ accountId: newer.id }] }), 404, "not-found");
});

test("MAX_OPENING_BALANCE caps players and the default, but not the operator", async () => {
  const capped = await startApp({ MAX_OPENING_BALANCE: "200" });
  const ana = await capped.signUp();
  expect((await ok(ana.post("/v1/accounts"))).balance).toBe(200);
  expect(await refused(ana.post("/v1/accounts", { balance: 201 }), 422, "limit-exceeded")).toMatchObject({ max: 200 });
  const rich = await ok(capped.operator.post("/v1/accounts", { playerId: ana.id, balance: 1e12 }));
  const { path } = await start(ana, CRAPS, { players: [{ accountId: rich.id }], loadedDice: [1, 1] });
  expect((await ok(ana.post(`${path}/rolls`, { bets: [{ type: "two", amount: 1e9 }] }))).account.balance).toBe(
    1_030_000_000_000,
  );
});

test("a player has at most 100 accounts, also when they are opened at once", async () => {
  const ana = await app.signUp();
  const answers = await Promise.all(Array.from({ length: 103 }, () => ana.post("/v1/accounts")));
  expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual(
    Array(3).fill("limit-exceeded"),
  );
  expect(await everyItem(ana, "/v1/accounts", 30)).toHaveLength(100);
});
