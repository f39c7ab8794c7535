// A manager's view of all its players' games: the list, and the one stream.
import { expect, test } from "vitest";
import { createClient } from "../../../src/client/index.js";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, start } from "../../support/calls/http.js";
import { eventually, openStream, range } from "../../support/calls/stream.js";
import { manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();

async function school() {
  const [teacher, stranger] = [await app.signUp("Teacher"), await app.signUp("Stranger")];
  const ana = await manage(teacher, "Ana", { group: "Red" });
  const ben = await manage(teacher, "Ben", { group: "Blue" });
  return { teacher, stranger, ana, ben, asAna: await withNewToken(app, teacher, ana.id) };
}

const historyOf = async (reader, { path, id, type }) =>
  (await everyItem(reader, `${path}/events`)).map((event) => ({ ...event, gameId: id, gameType: type }));

test("a manager lists each game that its players host or sit in, once", async () => {
  const { teacher, stranger, ana, ben, asAna } = await school();
  await start(teacher, CRAPS);
  const hosted = await start(asAna, CRAPS, { players: [] });
  const shared = await start(teacher, CRAPS, { players: [{ playerId: ana.id }, { playerId: ben.id }] });
  const visited = await start(stranger, CRAPS, { visibility: "public" });
  await ok(teacher.post(`${visited.path}/seats`, { playerId: ben.id }));
  await ok(teacher.post(`${shared.path}/end`));

  const listed = async (query) => (await everyItem(teacher, `${CRAPS}?${query}`, 1)).map(({ id }) => id);
  expect(await listed("scope=managed")).toEqual([visited.id, shared.id, hosted.id]);
  expect(await listed("scope=managed&status=open")).toEqual([visited.id, hosted.id]);
  expect(await listed("scope=managed&visibility=public")).toEqual([visited.id]);
  expect(await listed("scope=managed&group=Red")).toEqual([shared.id, hosted.id]);
  await ok(teacher.patch(`/v1/players/${ben.id}`, { group: "Red" }));
  expect([await listed("group=Red"), await listed("group=Blue")]).toEqual([await listed("scope=managed"), []]);
  expect(await everyItem(stranger, `${CRAPS}?group=Red`)).toEqual([]);

  // A group of over 500 is searched in another way.
  await ok(
    teacher.post("/v1/players/imports", { players: range(1, 500).map(() => ({ name: "Child", group: "Red" })) }),
  );
  await ok(teacher.patch(`/v1/players/${ben.id}`, { group: "Blue" }));
  expect(await listed("group=Red")).toEqual([shared.id, hosted.id]);
});

test("one stream carries the new events of all those games, or of one group's, and of no others", async () => {
  const { teacher, stranger, ben, asAna } = await school();
  const earlier = await start(teacher, CRAPS);
  const [all, red, anas] = await Promise.all([
    openStream(teacher, "/v1/stream"),
    openStream(teacher, "/v1/stream?group=Red"),
    openStream(asAna, "/v1/stream"),
  ]);
  await ok(teacher.post(`${earlier.path}/wagers`, { amount: 5 }));
  const visited = await start(stranger, CRAPS, { visibility: "public" });
  const joined = await ok(teacher.post(`${visited.path}/seats`, { playerId: ben.id }));
  const left = await ok(teacher.delete(`${visited.path}/seats/${ben.id}`));
  await ok(stranger.post(`${visited.path}/end`));
  const match = await start(asAna, BEAT_THAT);
  await ok(asAna.post(`${match.path}/rounds`));

  const ofMatch = await historyOf(teacher, match);
  const expected = [
    ...(await historyOf(teacher, earlier)).slice(earlier.version),
    ...(await historyOf(teacher, visited)).slice(joined.game.version - 1, left.game.version),
    ...ofMatch,
  ];
  await eventually(() => expect([all.events, red.events, anas.events]).toEqual([expected, ofMatch, ofMatch]));
});

test("the client follows them all, and says when it is connected", async () => {
  const { teacher, asAna } = await school();
  const updates = createClient({ baseUrl: app.url, token: teacher.token }).followAll({ group: "Red" });
  expect((await updates.next()).value).toEqual({ kind: "connected" });
  const [created] = await historyOf(teacher, await start(asAna, CRAPS));
  expect((await updates.next()).value).toEqual({ kind: "event", event: created });
  await updates.return();
});
