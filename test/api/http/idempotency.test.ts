import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();
const keyed = (sent, key = "key-1") => sent.set("Idempotency-Key", key);
const seen = ({ status, text, headers }) => ({ status, text, location: headers.location });

test("every kind of write answers a repeat as it did the first time, whatever has happened since", async () => {
  const ana = await app.signUp();
  const ben = await ok(ana.post("/v1/players", { name: "Ben", managed: true }));
  const account = await ok(ana.post("/v1/accounts", { playerId: ben.id }));
  const [craps, beatThat] = [await start(ana, CRAPS), await start(ana, BEAT_THAT)];
  const writes = [
    ["post", "/v1/players", { name: "Cleo", managed: true, externalId: "c" }],
    ["patch", `/v1/players/${ben.id}`, { group: "Red" }],
    ["post", "/v1/accounts", {}],
    ["post", `/v1/accounts/${account.id}/adjustments`, { amount: 5, note: "Daily" }],
    ["post", CRAPS, { players: [{ name: "Dev" }] }],
    ["post", `${craps.path}/wagers`, { amount: 10 }],
    ["post", `${craps.path}/bets`, { bets: [{ type: "place", number: 6, amount: 6 }] }],
    ["delete", `${craps.path}/bets/bet_2`],
    ["post", `${beatThat.path}/rounds`],
    ["post", `${beatThat.path}/seats`, { playerId: ben.id }],
    ["patch", beatThat.path, { rules: { dice: 5 } }],
    ["delete", `${beatThat.path}/seats/${ben.id}`],
    ["post", `${beatThat.path}/end`],
    ["delete", "/v1/players/me/tokens"],
  ];
  const sendAll = async () => {
    const answers = [];
    for (const [index, [method, path, body]] of writes.entries())
      answers.push(await keyed(ana[method](path, body), `key-${index}`));
    return answers;
  };

  const first = await sendAll();
  expect(first.filter(({ status, headers }) => status >= 300 || headers["idempotent-replayed"])).toEqual([]);
  await ok(ana.patch("/v1/players/me", { name: "Ana Maria" }));
  const { version } = (await ok(ana.post(`${craps.path}/wagers`, { amount: 1 }))).game;
  const again = await sendAll();
  expect(again.map(seen)).toEqual(first.map(seen));
  expect(again.map(({ headers }) => headers["idempotent-replayed"])).toEqual(writes.map(() => "true"));
  expect((await ok(ana.get(craps.path))).version).toBe(version);
});

test("repeats that arrive at once act once", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  const answers = await Promise.all(
    Array.from({ length: 12 }, () => keyed(ana.post(`${path}/wagers`, { amount: 10 }))),
  );
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(answers.filter(({ headers }) => headers["idempotent-replayed"])).toHaveLength(11);
  expect(await everyItem(ana, `/v1/accounts/${answers[0].body.account.id}/entries`)).toHaveLength(2);
});

test("a repeat after a restart gets the first answer", async () => {
  const before = await startApp();
  const ana = await before.signUp();
  const { path } = await start(ana, CRAPS);
  const first = await keyed(ana.post(`${path}/wagers`, { amount: 10 }));
  await before.close();
  const after = await startApp({ DATABASE_URL: before.databaseUrl });
  expect(seen(await keyed(after.as(ana.token).post(`${path}/wagers`, { amount: 10 })))).toEqual(seen(first));
});

test("a key is the same bare or quoted, and belongs to one caller and one request", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const first = await ok(keyed(ana.post("/v1/accounts", { balance: 5 }), "k"));
  expect(await ok(keyed(ana.post("/v1/accounts", { balance: 5 }), '"k"'))).toEqual(first);
  expect((await ok(keyed(ben.post("/v1/accounts", { balance: 5 }), "k"))).playerId).toBe(ben.id);
  await refused(keyed(ana.post("/v1/accounts", { balance: 6 }), "k"), 422, "idempotency-key-reused");
  await refused(keyed(ana.post(CRAPS), "k"), 422, "idempotency-key-reused");
  await ok(keyed(ana.post(CRAPS), "k".repeat(255)));
  for (const key of ["k".repeat(256), '""']) await refused(keyed(ana.post(CRAPS), key), 400, "invalid-request");
});

test("a refusal is not kept", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  await refused(keyed(ana.post(`${path}/wagers`, { amount: 5000 })), 422, "insufficient-funds");
  expect((await keyed(ana.post(`${path}/wagers`, { amount: 5 }))).status).toBe(200);
});

test("an answer with a token is never kept", async () => {
  const ana = await app.signUp();
  const make = async () => (await ok(keyed(ana.post("/v1/players/me/tokens")))).token;
  expect(await make()).not.toBe(await make());
});
