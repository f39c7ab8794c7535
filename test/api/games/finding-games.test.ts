import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { gameOfStrangers, manage } from "../../support/scenes/tables.js";

const app = await startApp();
const idsOn = async (reader, path) => (await everyItem(reader, path, 2)).map(({ id }) => id);
const NOT_AT_TABLE = { inviteCode: null, watchKey: null, externalId: null };

test("an invite tells what the game is, and nothing of who plays it", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const game = await start(ana, BEAT_THAT, { name: "Friday", turnSeconds: 30, rules: { stake: 5 }, loadedDice: [1] });

  expect(await ok(ben.get(`/v1/invites/${game.inviteCode.toLowerCase()}`))).toEqual({
    type: "beat-that",
    gameId: game.id,
    name: "Friday",
    status: "open",
    rules: game.rules,
    turnSeconds: 30,
    loaded: true,
  });
  await refused(ben.get(game.path), 404, "not-found");
  await refused(ben.get("/v1/invites/AAAAAAAAAA"), 404, "not-found");
});

test("a code opens its own game only", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const [{ inviteCode }, other] = [await start(ana, CRAPS), await start(ana, CRAPS)];
  await refused(ben.post(`${other.path}/seats`, { inviteCode }), 404, "not-found");
  expect((await ok(ana.get(other.path))).seats).toEqual(other.seats);
});

test("the lobby lists one type's open public games, newest first, without their keys", async () => {
  const own = await startApp();
  const ana = await own.signUp();
  const open = [];
  for (const externalId of ["a", "b", "c"]) open.unshift(await start(ana, CRAPS, { visibility: "public", externalId }));
  const ended = await start(ana, CRAPS, { visibility: "public" });
  await ok(ana.post(`${ended.path}/end`));
  await start(ana, CRAPS);
  await start(ana, BEAT_THAT, { visibility: "public" });

  expect(await everyItem(own.nobody, `${CRAPS}?visibility=public`, 2)).toMatchObject(
    open.map(({ id }) => ({ id, ...NOT_AT_TABLE, seats: [{ name: "Ana" }] })),
  );
  expect(await idsOn(own.nobody, `${CRAPS}?visibility=public&status=ended`)).toEqual([ended.id]);
  expect((await ok(ana.get(`${CRAPS}?visibility=public`))).data[0].inviteCode).toBe(open[0].inviteCode);
  await refused(own.nobody.get(`${CRAPS}?visibility=private`), 401, "unauthenticated");
  expect(await idsOn(await own.signUp("Ben"), `${CRAPS}?visibility=private`)).toEqual([]);
});

test("a player's list has the games that it hosts or sits in", async () => {
  const [joined, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);
  const cleo = await manage(ben, "Cleo");
  const hosted = await start(ben, CRAPS, { players: [{ playerId: cleo.id }] });

  expect(await idsOn(ben, CRAPS)).toEqual([hosted.id, joined.id]);
  expect(await idsOn(ben, `${CRAPS}?playerId=me`)).toEqual([joined.id]);
  expect(await idsOn(ben, `${CRAPS}?playerId=${cleo.id}`)).toEqual([hosted.id]);
  expect(await idsOn(ben, BEAT_THAT)).toEqual([]);
  await refused(ana.get(`${CRAPS}?playerId=${ben.id}`), 404, "not-found");

  await ok(ben.delete(`${joined.path}/seats/me`));
  expect(await idsOn(ben, CRAPS)).toEqual([hosted.id]);
  await ok(ana.post(`${joined.path}/end`));
  expect(await idsOn(ben, `${CRAPS}?status=ended`)).toEqual([joined.id]);
  expect(await idsOn(ben, `${CRAPS}?status=open`)).toEqual([hosted.id]);
});

test("an externalId is unique among one host's open games", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const body = { externalId: "channel-1" };
  const answers = await Promise.all([ana.post(CRAPS, body), ana.post(CRAPS, body)]);
  const [first, second] = answers.toSorted((a, b) => a.status - b.status);
  expect([first.status, second.body.code, second.body.id]).toEqual([201, "external-id-taken", first.body.id]);
  await refused(ana.post(BEAT_THAT, body), 409, "external-id-taken");
  await start(ben, CRAPS, body);

  await ok(ana.post(`${CRAPS}/${first.body.id}/end`));
  const next = await start(ana, CRAPS, body);
  expect(await idsOn(ana, `${CRAPS}?externalId=channel-1`)).toEqual([next.id, first.body.id]);
  expect(await idsOn(ana, `${CRAPS}?externalId=channel-1&status=open`)).toEqual([next.id]);
});

test("a watch key reads one game and its events, without its keys", async () => {
  const ana = await app.signUp();
  const { path, watchKey } = await start(ana, CRAPS, { externalId: "secret" });
  const other = await start(ana, CRAPS);

  expect(await ok(app.nobody.get(path).query({ watchKey }))).toMatchObject(NOT_AT_TABLE);
  expect((await ok(app.nobody.get(`${path}/events`).query({ watchKey }))).data).toHaveLength(2);
  for (const part of ["", "/events", "/stream"]) {
    await refused(app.nobody.get(other.path + part).query({ watchKey }), 404, "not-found");
    await refused(app.nobody.get(path + part).query({ watchKey: "" }), 404, "not-found");
  }
});

test("a private game, one of another type and one that does not exist get the same answer", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const { id, path } = await start(ana, CRAPS);

  const missing = await refused(ben.get(`${CRAPS}/gam_none`), 404, "not-found");
  expect((await ben.get(path)).body).toEqual(missing);
  expect((await ana.get(`${BEAT_THAT}/${id}`)).body).toEqual(missing);
});

test("events page by cursor or by seq, also in the middle of an action", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT);
  const { events } = await ok(ana.post(`${path}/rounds`));

  expect(await everyItem(ana, `${path}/events?after=2`, 3)).toEqual(events);
  expect(await ok(ana.get(`${path}/events?after=1000`))).toEqual({ data: [], nextCursor: null });
});

test("a page of large games ends early, and its cursor leads to the rest", async () => {
  const host = await app.signUp();
  const loadedDice = Array.from({ length: 10_000 }, () => 1);
  const ids = [];
  while (ids.length < 30) ids.unshift((await start(host, CRAPS, { loadedDice })).id);

  const { data, nextCursor } = await ok(host.get(CRAPS));

  expect(data.length).toBeLessThan(ids.length);
  expect(nextCursor).not.toBeNull();
  expect((await everyItem(host, CRAPS)).map(({ id }) => id)).toEqual(ids);
});
