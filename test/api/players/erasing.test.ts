import { expect, test } from "vitest";
import { Prisma } from "../../../src/store/generated/sqlite/client.js";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { openStream } from "../../support/calls/stream.js";
import { accountOf, bet, gameOfStrangers, manage, manageMany, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();
const ERASED = "Deleted player";
const keyed = (sent, key) => sent.set("Idempotency-Key", key);

async function wholeDatabase() {
  const { prisma } = app.hall.store.reader;
  const tables = Object.keys(Prisma.ModelName).map((table) => prisma.$queryRawUnsafe(`SELECT * FROM "${table}"`));
  return JSON.stringify(await Promise.all(tables), (_, value) => (typeof value === "bigint" ? String(value) : value));
}

test("a deleted player is erased from games, events, leaderboards, stored answers and the database", async () => {
  const teacher = await app.signUp("Teacher");
  const add = () => keyed(teacher.post("/v1/players", { name: "Zebedee", managed: true, externalId: "pupil-77" }), "a");
  const { id } = await ok(add());
  const create = () => keyed(teacher.post(BEAT_THAT, { players: [{ playerId: id }] }), "b");
  const path = `${BEAT_THAT}/${(await ok(create())).id}`;
  const play = () => keyed(teacher.post(`${path}/rounds`), "c");
  const played = await ok(play());
  const rename = () => keyed(teacher.patch(`/v1/players/${id}`, { name: "Zebulon" }), "d");
  await ok(rename());
  await ok(teacher.post(`${path}/end`));
  const child = await withNewToken(app, teacher, id);
  const traces = /Zebedee|Zebulon|pupil-77/gu;
  expect(new Set((await wholeDatabase()).match(traces)).size).toBe(3);

  await teacher.delete(`/v1/players/${id}`).expect(204);

  await refused(teacher.get(`/v1/players/${id}`), 404, "not-found");
  await refused(child.get("/v1/players/me"), 401, "unauthenticated");
  for (const list of ["/v1/players", "/v1/leaderboards/beat-that?scope=managed", "/v1/leaderboards/beat-that"])
    expect(JSON.stringify(await everyItem(teacher, list))).not.toContain(id);
  for (const read of [add, create, play, rename, () => teacher.get(path), () => teacher.get(`${path}/events`)]) {
    const { text } = await read();
    expect(text).toContain(ERASED);
    expect(text).not.toMatch(traces);
  }
  const replay = await play().expect("Idempotent-Replayed", "true");
  expect(replay.text).toBe(JSON.stringify(played).replaceAll("Zebedee", ERASED));
  expect((await wholeDatabase()).match(traces)).toBeNull();
  expect((await manage(teacher, "New pupil", { externalId: "pupil-77" })).id).not.toBe(id);
});

test("a replay after renames gives the first answer, while the game shows the new name", async () => {
  const ana = await app.signUp("Ana");
  const { path } = await start(ana, BEAT_THAT);
  const requests = [
    () => keyed(ana.post(`${path}/rounds`), "round"),
    () => keyed(ana.patch("/v1/players/me", { name: "Anna", group: "Red" }), "rename"),
  ];
  const firstAnswers = [];
  for (const request of requests) firstAnswers.push(await ok(request()));
  await ok(ana.patch("/v1/players/me", { name: "Annabel", group: "Blue" }));

  expect(await Promise.all(requests.map((request) => ok(request())))).toEqual(firstAnswers);
  expect((await ok(ana.get(`${path}/events`))).data[1].text).toBe("Annabel joined the game.");
  expect((await ok(ana.get("/v1/players/me"))).name).toBe("Annabel");
});

test("deleting a manager erases those that it manages, and closes its streams", async () => {
  const [{ path, inviteCode }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"]);
  const cleo = await manage(ben, "Cleo");
  const asCleo = await withNewToken(app, ben, cleo.id);
  await ok(asCleo.post(`${path}/seats`, { inviteCode }));
  for (const each of [ana, ben]) await ok(each.post(`${path}/rounds`));
  const ranked = async () => (await everyItem(ana, "/v1/leaderboards/beat-that")).map(({ playerId }) => playerId);
  expect(await ranked()).toContain(ben.id);
  await ok(ben.delete(`${path}/seats/me`));
  const streams = await Promise.all([ben, asCleo].map((each) => openStream(each, `${path}/stream`)));

  expect((await refused(ben.delete("/v1/players/me"), 409, "player-seated")).id).toBe(cleo.id);
  await ok(asCleo.delete(`${path}/seats/me`));
  await ok(ben.delete("/v1/players/me"));

  for (const stream of streams) expect(await stream.closed).toBe(true);
  for (const each of [ben, asCleo]) await refused(each.get(path), 401, "unauthenticated");
  await refused(app.operator.post(`/v1/players/${cleo.id}/tokens`), 404, "not-found");
  expect(await ranked()).not.toContain(ben.id);
  const { game } = await ok(ana.post(`${path}/rounds`));
  expect(game.seats.map(({ name }) => name)).toEqual(["Ana", ERASED, ERASED, "Computer"]);
});

test("a player cannot be deleted while it sits, or while its bet rides, and its ledger stays", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { loadedDice: [2, 2, 2, 2] });
  const { id: accountId } = await accountOf(ben);
  await refused(ben.delete("/v1/players/me"), 409, "player-seated");
  await bet(ben, game, "pass", 10);
  await ok(ana.post(`${game.path}/rolls`));
  await ok(ben.delete(`${game.path}/seats/me`));
  await refused(ben.delete("/v1/players/me"), 409, "player-seated");

  await ok(ana.post(`${game.path}/rolls`));
  await ok(ben.delete("/v1/players/me"));

  expect(await ok(app.operator.get(`/v1/accounts/${accountId}`))).toMatchObject({ balance: 1010, inPlay: 0 });
});

test("a turn played for a deleted player does not put it on the leaderboard", async () => {
  const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], { rules: { arrange: "manual" } });
  const { dice } = (await ok(ana.post(`${path}/rolls`))).events.at(-1);
  await ok(ben.delete(`${path}/seats/me`));
  await ok(ben.delete("/v1/players/me"));

  const { events } = await ok(ana.post(`${path}/arrangements`, { number: Number(dice.join("")) }));

  expect(events.at(-1).playerIds).toContain(ben.id);
  expect(JSON.stringify(await everyItem(ana, "/v1/leaderboards/beat-that"))).not.toContain(ben.id);
});

test("of a join and a deletion that race, exactly one succeeds", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS);
  for (const order of ["slice", "toReversed"]) {
    const { id: playerId } = await manage(ana, "Ben");
    const race = [ana.post(`${path}/seats`, { playerId }), ana.delete(`/v1/players/${playerId}`)];
    const statuses = (await Promise.all(race[order]())).map(({ status }) => status);
    expect(["200,409", "204,404"]).toContain(statuses.toSorted().join());
  }
});

test("a manager of more players than one commit erases loses none while its last is in play, and then all", async () => {
  const teacher = await app.signUp("Teacher");
  const ids = await manageMany(teacher, 520);
  const [newest, ...older] = await everyItem(teacher, BEAT_THAT);
  for (const { id } of older) await ok(teacher.post(`${BEAT_THAT}/${id}/end`));
  await Promise.all(ids.slice(480, -1).map((id) => ok(teacher.delete(`${BEAT_THAT}/${newest.id}/seats/${id}`))));

  expect((await refused(teacher.delete("/v1/players/me"), 409, "player-seated")).id).toBe(ids.at(-1));
  expect(await everyItem(teacher, "/v1/players")).toHaveLength(520);

  await ok(teacher.post(`${BEAT_THAT}/${newest.id}/end`));
  await teacher.delete("/v1/players/me").expect(204);
  expect(await wholeDatabase()).not.toContain("Child ");
});
