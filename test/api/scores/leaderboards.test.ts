import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { lose, manage, withNewToken } from "../../support/scenes/tables.js";

const CRAPS_BOARD = "/v1/leaderboards/craps";
const MANAGED = `${CRAPS_BOARD}?scope=managed`;
const ranksOf = (rows) => rows.map(({ rank, score }) => [rank, score]);

const app = await startApp();
const teacher = await app.signUp("Teacher");
const children = {};
for (const [name, group, losses] of [
  ["Ana", "Red", 0],
  ["Ben", "Red", 1],
  ["Cleo", "Blue", 1],
  ["Dev", "Red", 1],
  ["Eli", "Blue", 2],
  ["Fay", null, 2],
  ["Gus", "Red", 3],
]) {
  children[name] = await manage(teacher, name, { group, externalId: `pupil-${name}` });
  if (losses > 0) await lose(teacher, losses, children[name].id);
}

test.each([1, 2, 3, 500])("ties share a rank, also across pages of %i", async (limit) => {
  const rows = await everyItem(teacher, MANAGED, limit);

  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 2, 5, 5, 7]);
  expect(rows.map(({ score }) => score)).toEqual([0, -65, -65, -65, -130, -130, -195]);
  expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(Object.keys(children)));
});

test("the managed scope has each player's externalId, group and stats", async () => {
  expect((await everyItem(teacher, MANAGED)).at(-1)).toEqual({
    rank: 7,
    playerId: children.Gus.id,
    name: "Gus",
    score: -195,
    externalId: "pupil-Gus",
    group: "Red",
    stats: { beatThat: { rounds: 0, points: 0, arranged: 0, arrangedBest: 0 }, craps: { wagered: 1683, net: -195 } },
  });
});

test("a group is ranked by itself", async () => {
  expect(ranksOf(await everyItem(teacher, `${MANAGED}&group=Blue`, 1))).toEqual([
    [1, -65],
    [2, -130],
  ]);
  expect(await everyItem(teacher, `${MANAGED}&group=Green`)).toEqual([]);
});

test("a player takes its score to its new group, under its new name", async () => {
  const manager = await app.signUp();
  const { id } = await manage(manager, "Ben", { group: "Red" });
  await lose(manager, 1, id);

  await ok(manager.patch(`/v1/players/${id}`, { name: "Benji", group: "Blue" }));

  expect(await everyItem(manager, `${MANAGED}&group=Red`)).toEqual([]);
  expect(await everyItem(manager, `${MANAGED}&group=Blue`)).toMatchObject([{ name: "Benji", score: -65 }]);
  await ok(manager.patch(`/v1/players/${id}`, { group: null }));
  expect(await everyItem(manager, `${MANAGED}&group=Blue`)).toEqual([]);
});

test("the public board has those without a manager who have played with fair dice", async () => {
  const [hal, ivy, cheat] = await Promise.all(["Hal", "Ivy", "Cheat"].map((name) => app.signUp(name)));
  await lose(hal, 2);
  await lose(ivy, 1);
  await ok(cheat.post(`${(await start(cheat, CRAPS, { loadedDice: [3, 4] })).path}/wagers`, { amount: 1000 }));

  const expected = [
    { rank: 1, playerId: ivy.id, name: "Ivy", score: -65 },
    { rank: 2, playerId: hal.id, name: "Hal", score: -130 },
  ];
  for (const reader of [hal, teacher, app.operator]) expect(await everyItem(reader, CRAPS_BOARD, 1)).toEqual(expected);
  expect(await everyItem(hal, `${CRAPS_BOARD}?group=Red`)).toEqual([]);
});

test("nobody but the manager has its players in a managed scope", async () => {
  for (const other of [await app.signUp(), await withNewToken(app, teacher, children.Ana.id)])
    expect(await everyItem(other, MANAGED)).toEqual([]);
  await refused(app.operator.get(MANAGED), 403, "forbidden");
});

test("Beat That ranks by points, and never the computer", async () => {
  const [ana, ben] = [await app.signUp("Ana"), await app.signUp("Ben")];
  const { path, inviteCode } = await start(ana, BEAT_THAT);
  await ok(ben.post(`${path}/seats`, { inviteCode }));
  for (let round = 0; round < 5; round++) for (const each of [ana, ben]) await ok(each.post(`${path}/rounds`));

  const { seats } = await ok(ana.get(path));
  const rows = await everyItem(ana, "/v1/leaderboards/beat-that");
  expect(Object.fromEntries(rows.map(({ name, score }) => [name, score]))).toEqual({
    Ana: seats[0].points,
    Ben: seats[1].points,
  });
  expect(rows[0].score).toBeGreaterThanOrEqual(rows[1].score);
});

test("a cursor works on its own board only", async () => {
  const { nextCursor: cursor } = await ok(teacher.get(`${MANAGED}&limit=1`));
  for (const other of [CRAPS_BOARD, `${MANAGED}&group=Red`, "/v1/leaderboards/beat-that?scope=managed", "/v1/players"])
    await refused(teacher.get(other).query({ cursor }), 400, "invalid-request");
  expect((await ok(teacher.get(MANAGED).query({ cursor }))).data).toHaveLength(6);
});
