import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";

const app = await startApp();

async function linesOf(sent) {
  const { headers, text } = await sent.accept("text/plain").expect(200);
  expect(headers).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    vary: expect.stringContaining("Accept"),
  });
  return text.split("\n").slice(0, -1);
}

test("craps tells each event but the seeds, and then the balance", async () => {
  const ana = await app.signUp();
  const { path, watchKey } = await start(ana, CRAPS, { loadedDice: [2, 4, 5, 1] });
  const story = [
    "Ana bet 10 coins on pass.",
    "Ana rolled 2 + 4 = 6. The point is 6.",
    "Ana rolled 5 + 1 = 6. Ana makes the point! Ana wins 10 coins.",
  ];
  const wager = () => ana.post(`${path}/wagers`, { amount: 10 }).set("Idempotency-Key", "once");
  expect(await linesOf(wager())).toEqual([...story, "Balance: 1010 coins."]);
  expect((await ok(wager())).account.balance).toBe(1010);
  expect(await linesOf(ana.get(`${path}/events?after=2`))).toEqual([...story, "Balance: 1010 coins."]);
  expect(await linesOf(app.nobody.get(`${path}/events?after=2&watchKey=${watchKey}`))).toEqual(story);
  expect((await linesOf(ana.post(`${path}/bets`, { bets: [{ type: "field", amount: 5 }] }))).at(-1)).toBe(
    "Balance: 1005 coins, and 5 in play.",
  );
  await refused(ana.post(`${path}/wagers`, { amount: 1 }).accept("text/plain"), 409, "table-not-clear");
  await refused(app.nobody.get(`${path}/events`).accept("text/plain"), 404, "not-found");
});

test("Beat That ends with the points, once, and with the balance if it is played for coins", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT, { rules: { arrange: "manual" }, loadedDice: [4, 6, 2, 5] });
  expect((await linesOf(ana.post(`${path}/rolls`))).slice(-2)).toEqual([
    "Ana rolled 4 and 6.",
    "Points: Ana 0, Computer 0.",
  ]);
  expect((await linesOf(ana.post(`${path}/arrangements`, { number: 64 }))).slice(-2)).toEqual([
    "Computer made 52.",
    "Ana wins round 1. Points: Ana 1, Computer 0.",
  ]);
  const staked = await start(ana, BEAT_THAT, { rules: { stake: 5 }, loadedDice: [4, 6, 2, 5] });
  expect((await linesOf(ana.post(`${staked.path}/rounds`))).at(-1)).toBe("Balance: 1005 coins.");
});

test("a history is told whole, unless it has a limit", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  const bets = range(1, 200).map(() => ({ type: "field", amount: 1 }));
  for (const _ of range(1, 3)) await ok(ana.post(`${path}/bets`, { bets }));
  expect(await linesOf(ana.get(`${path}/events`))).toHaveLength(2 + 600 + 1);
  expect(await linesOf(ana.get(`${path}/events?limit=50`))).toHaveLength(50 + 1);
});

test("the account `me` is the one that a seat would use", async () => {
  const ana = await app.signUp();
  expect((await refused(ana.get("/v1/accounts/me"), 404, "not-found")).detail).toContain("no account yet");
  const { account } = await ok(ana.post(`${(await start(ana, CRAPS)).path}/wagers`, { amount: 10 }));
  await ok(ana.post("/v1/accounts"));
  expect(await ok(ana.get("/v1/accounts/me"))).toEqual(account);
  expect((await ok(ana.get("/v1/accounts/me/entries"))).data).toHaveLength(2);
  await refused(ana.post("/v1/accounts/me/adjustments", { amount: 5, note: "For me" }), 403, "forbidden");
  await refused(app.operator.get("/v1/accounts/me"), 403, "forbidden");
});

test("a seat takes `me` as its account, in a new game and on joining", async () => {
  const ana = await app.signUp();
  const first = await start(ana, CRAPS, { players: [{ playerId: "me", accountId: "me" }] });
  const { id } = await ok(ana.get("/v1/accounts/me"));
  expect((await ok(ana.get(`${first.path}/choices`))).account.id).toBe(id);

  const other = await ok(ana.post("/v1/accounts"));
  const { path } = await start(ana, CRAPS, { players: [{ accountId: other.id }, { name: "Ben" }] });
  await ok(ana.delete(`${path}/seats/me`));
  expect((await ok(ana.post(`${path}/seats`, { accountId: "me" }))).account.id).toBe(id);

  const cleo = await ok(ana.post("/v1/players", { name: "Cleo", managed: true }));
  await refused(ana.post(`${path}/seats`, { playerId: cleo.id, accountId: "me" }), 404, "not-found");
});

test("a story that is cut short says how to read on, and keeps the points for its end", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT, { rules: { stake: 5 }, loadedDice: [4, 6, 2, 5] });
  await ok(ana.post(`${path}/rounds`));
  const cut = await linesOf(ana.get(`${path}/events?limit=4`));
  expect(cut.pop()).toBe("The story goes on: read it with after=4.");
  const rest = await linesOf(ana.get(`${path}/events?limit=50&after=4`));
  expect([...cut, ...rest]).toEqual(await linesOf(ana.get(`${path}/events`)));
});
