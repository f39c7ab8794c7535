// Tokens that are named, listed, revoked one by one, and that expire.
import { expect, test } from "vitest";
import { pruneExpired } from "../../../src/hall/upkeep/background-jobs.js";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { openStream, range } from "../../support/calls/stream.js";
import { manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();
const TOKENS = "/v1/players/me/tokens";

test("a token is described when it is made, in the list and by itself, and its secret only once", async () => {
  const ana = await app.signUp();
  const game = await start(ana, CRAPS);
  const made = await ana.post(TOKENS, { name: "Tablet", gameId: game.id, expiresIn: 90 });
  const { token, ...shown } = made.body;
  expect(shown).toMatchObject({ name: "Tablet", gameId: game.id, gameType: "craps" });
  expect(Date.parse(shown.expiresAt) - Date.parse(shown.createdAt)).toBe(90_000);

  const first = await ok(ana.get(`${TOKENS}/current`));
  expect(first).toMatchObject({ name: null, gameId: null, gameType: null, expiresAt: null });
  expect(await everyItem(ana, TOKENS, 1)).toEqual([first, shown]);
  expect(await ok(ana.get(made.headers.location))).toEqual(shown);
  expect(await ok(app.as(token).get(`${TOKENS}/current`))).toEqual(shown);
});

test("a game token reads and revokes only itself", async () => {
  const ana = await app.signUp();
  const tablet = await withNewToken(app, ana, "me", { gameId: (await start(ana, CRAPS)).id });
  const { id } = await ok(ana.get(`${TOKENS}/current`));
  for (const other of [id, "tok_unknown"])
    for (const method of ["get", "delete"]) await refused(tablet[method](`${TOKENS}/${other}`), 403, "forbidden");
  await ok(tablet.delete(`${TOKENS}/current`));
  expect(await everyItem(ana, TOKENS)).toMatchObject([{ id }]);
});

test("logging out closes that token's streams, and leaves the others", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  const phone = await withNewToken(app, ana, "me");
  const kept = await openStream(ana, `${path}/stream`);
  const lost = await Promise.all([`${path}/stream`, "/v1/stream"].map((each) => openStream(phone, each)));
  await ok(phone.delete(`${TOKENS}/current`));

  for (const { closed } of lost) expect(await closed).toBe(true);
  await refused(phone.get("/v1/players/me"), 401, "unauthenticated");
  await kept.reach((await ok(ana.post(`${path}/wagers`, { amount: 1 }))).game.version);
});

test("two devices that log out with the same key are both logged out", async () => {
  const ana = await app.signUp();
  for (const device of [await withNewToken(app, ana, "me"), await withNewToken(app, ana, "me")])
    await ok(device.delete(`${TOKENS}/current`).set("Idempotency-Key", "logout"));
  expect(await everyItem(ana, TOKENS)).toHaveLength(1);
});

test("a manager revokes one token of its player's, once for a key", async () => {
  const ana = await app.signUp();
  const ben = await manage(ana, "Ben");
  const { tokenId } = await withNewToken(app, ana, ben.id);
  await refused(ana.delete(`${TOKENS}/${tokenId}`), 404, "not-found");
  await refused(ana.delete(`/v1/players/${ben.id}/tokens/current`), 404, "not-found");
  const revoke = () => ana.delete(`/v1/players/${ben.id}/tokens/${tokenId}`);
  for (const _ of range(1, 2)) await ok(revoke().set("Idempotency-Key", "out"));
  await refused(revoke(), 404, "not-found");
});

test("an expired token is unknown and unlisted, and its streams close", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  const phone = await withNewToken(app, ana, "me", { expiresIn: 600 });
  const streams = await Promise.all([`${path}/stream`, "/v1/stream"].map((each) => openStream(phone, each)));
  app.advance(590);
  await ok(phone.get(path));
  app.advance(10);

  await refused(phone.get(path), 401, "unauthenticated");
  await refused(ana.get(`${TOKENS}/${phone.tokenId}`), 404, "not-found");
  expect(await everyItem(ana, TOKENS)).toHaveLength(1);
  for (const { closed } of streams) expect(await closed).toBe(true);
});

test("a stream sends nothing that happens after its token has expired", async () => {
  const ana = await app.signUp();
  const { path, version } = await start(ana, CRAPS);
  const stream = await openStream(await withNewToken(app, ana, "me", { expiresIn: 600 }), `${path}/stream`);
  await stream.reach(version);
  app.advance(600);
  await ok(ana.post(`${path}/wagers`, { amount: 1 }));
  await stream.closed;
  expect(stream.seqs()).toEqual(range(1, version));
});

test("expired tokens count against no limit, and are deleted", async () => {
  const ana = await app.signUp();
  await Promise.all(range(2, 100).map(() => ok(ana.post(TOKENS, { expiresIn: 600 }))));
  await refused(ana.post(TOKENS), 422, "limit-exceeded");
  app.advance(600);
  await ok(ana.post(TOKENS));
  await pruneExpired(app.hall);
  expect(await app.hall.store.reader.prisma.token.count({ where: { playerId: ana.id } })).toBe(2);
});

test("no token outlives the one that made it", async () => {
  const ana = await app.signUp();
  const { token, expiresAt } = await ok(ana.post(TOKENS, { expiresIn: 600 }));
  const make = async (body) => (await ok(app.as(token).post(TOKENS, body))).expiresAt;
  expect([await make({}), await make({ expiresIn: 601 })]).toEqual([expiresAt, expiresAt]);
  expect(Date.parse(await make({ expiresIn: 60 }))).toBeLessThan(Date.parse(expiresAt));
});

test.each([0, -1, 1.5, "60", 1e10])("an expiresIn of %j is refused", async (expiresIn) => {
  await refused((await app.signUp()).post(TOKENS, { expiresIn }), 400, "invalid-request");
});
