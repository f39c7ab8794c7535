import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { openStream, range } from "../../support/calls/stream.js";
import { gameOfStrangers, manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();

test("a token is made by the player, its manager or the operator, and acts as that player alone", async () => {
  const ana = await app.signUp();
  const [ben, cleo] = [await manage(ana, "Ben"), await manage(ana, "Cleo")];
  const asBen = await withNewToken(app, ana, ben.id);

  for (const each of [asBen, await withNewToken(app, asBen, "me"), await withNewToken(app, app.operator, ben.id)])
    expect((await ok(each.get("/v1/players/me"))).id).toBe(ben.id);
  for (const { id } of [ana, cleo]) await refused(asBen.post(`/v1/players/${id}/tokens`), 404, "not-found");
});

test("a managed player manages nobody", async () => {
  const ana = await app.signUp();
  const asBen = await withNewToken(app, ana, (await manage(ana, "Ben")).id);
  await refused(asBen.post("/v1/players", { name: "Cleo", managed: true }), 403, "forbidden");
  await refused(asBen.post(BEAT_THAT, { players: [{ name: "Cleo" }] }), 403, "forbidden");
  expect((await ok(asBen.get("/v1/players"))).data).toEqual([]);
});

test("a game token is nobody at its owner's other games", async () => {
  const ana = await app.signUp();
  const [own, hidden, open] = await Promise.all(
    ["private", "private", "public"].map((visibility) => start(ana, BEAT_THAT, { visibility })),
  );
  const tablet = await withNewToken(app, ana, "me", { gameId: own.id });

  await ok(tablet.post(`${own.path}/rounds`));
  await refused(tablet.get(hidden.path), 404, "not-found");
  await refused(tablet.post(`${hidden.path}/rounds`), 404, "not-found");
  expect(await ok(tablet.get(open.path))).toMatchObject({ inviteCode: null, watchKey: null });
  await refused(tablet.post(`${open.path}/rounds`), 403, "forbidden");
});

test("a game token leaves for its own player, but removes nobody", async () => {
  const [{ id, path }, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);
  const phone = await withNewToken(app, ana, "me", { gameId: id });
  await refused(phone.delete(`${path}/seats/${ben.id}`), 403, "forbidden");
  expect((await ok(phone.delete(`${path}/seats/me`))).game.seats[0].status).toBe("left");
});

test("a game token is only for a player at that table, and is useless after removal", async () => {
  const [{ id: gameId, path }, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);
  const unseated = await manage(ana, "Cleo");
  await refused(ana.post(`/v1/players/${unseated.id}/tokens`, { gameId }), 404, "not-found");
  await refused((await app.signUp("Dev")).post("/v1/players/me/tokens", { gameId }), 404, "not-found");
  await refused(ana.post("/v1/players/me/tokens", { gameId: "gam_none" }), 404, "not-found");

  const phone = await withNewToken(app, ben, "me", { gameId });
  expect((await ok(phone.get(path))).id).toBe(gameId);
  await ok(ana.delete(`${path}/seats/${ben.id}`));
  await refused(phone.get(path), 404, "not-found");
});

test("tablets with one owner do not share idempotency keys", async () => {
  const ana = await app.signUp();
  for (const game of [await start(ana, BEAT_THAT), await start(ana, BEAT_THAT)]) {
    const tablet = await withNewToken(app, ana, "me", { gameId: game.id });
    expect((await ok(tablet.post(`${game.path}/rounds`).set("Idempotency-Key", "1"))).game.id).toBe(game.id);
  }
});

test("a player has 100 tokens, and each game 100 more", async () => {
  const ana = await app.signUp();
  const [first, second] = [await start(ana, CRAPS), await start(ana, CRAPS)];
  const made = async (body) => {
    const answers = await Promise.all(range(1, 103).map(() => ana.post("/v1/players/me/tokens", body)));
    expect(new Set(answers.map((answer) => answer.body.code))).toEqual(new Set([undefined, "limit-exceeded"]));
    return answers.filter(({ status }) => status === 201).length;
  };

  expect(await made({ gameId: first.id })).toBe(100);
  expect(await made({}), "beside the one from signing up").toBe(99);
  await ok(ana.post("/v1/players/me/tokens", { gameId: second.id }));

  await ok(ana.delete("/v1/players/me/tokens"));
  await ok(ana.post("/v1/players/me/tokens"));
  await ok(ana.post("/v1/players/me/tokens", { gameId: first.id }));
});

test("revoking keeps the token in use, and closes the streams of the others", async () => {
  const ana = await app.signUp();
  const game = await start(ana, BEAT_THAT);
  const revoked = [await withNewToken(app, ana, "me"), await withNewToken(app, ana, "me", { gameId: game.id })];
  const [kept, ...closing] = await Promise.all(
    [ana, ...revoked].map((each) => openStream(each, `${game.path}/stream`)),
  );
  await Promise.all(closing.map((stream) => stream.reach(game.version)));

  await ana.delete("/v1/players/me/tokens").expect(204);
  const played = await ok(ana.post(`${game.path}/rounds`));

  for (const each of revoked) await refused(each.get(game.path), 401, "unauthenticated");
  for (const stream of closing) {
    expect(await stream.closed).toBe(true);
    expect(stream.seqs()).toEqual(range(1, game.version));
  }
  await kept.reach(played.game.version);
  expect(kept.seqs()).toEqual(range(1, played.game.version));
});

test.each(["manager", "operator"])("the %s revokes all of a managed player's tokens, and no others", async (who) => {
  const ana = await app.signUp();
  const { path, seats } = await start(ana, BEAT_THAT, { players: [{ name: "Ben" }, { name: "Cleo" }] });
  const [ben, cleo] = await Promise.all([0, 1].map((index) => withNewToken(app, ana, seats[index].playerId)));
  const stream = await openStream(ben, `${path}/stream`);

  await ok((who === "manager" ? ana : app.operator).delete(`/v1/players/${seats[0].playerId}/tokens`));

  expect(await stream.closed).toBe(true);
  await refused(ben.get(path), 401, "unauthenticated");
  for (const each of [ana, cleo]) await ok(each.get(path));
});
