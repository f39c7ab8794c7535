import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { tamper } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { eventually, range } from "../../support/calls/stream.js";
import { bet } from "../../support/scenes/tables.js";

const inState = (from, to) => `REPLACE("state", '${from}', '${to}')`;
const logged = (app) => app.log.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50);

test.each([
  ["is not JSON", `SUBSTR("state", 2)`],
  ["is another game's", `(SELECT "state" FROM "Game" ORDER BY "id" LIMIT 1)`],
  ["has the wrong shape", inState('"seats"', '"chairs"')],
  ["holds a bet that cannot be shown", inState('"number":6', '"number":7')],
  ["holds a time that cannot be shown", inState('"createdMs":', '"createdMs":99')],
])("a public game whose state %s is left out of lists, and logged without its seed", async (_, damage) => {
  const app = await startApp();
  const ana = await app.signUp();
  const games = [];
  for (const _index of range(1, 3)) games.unshift(await start(ana, CRAPS, { visibility: "public" }));
  const [newest, damaged, oldest] = games;
  await bet(ana, damaged, "place", 6, { number: 6 });
  await tamper(app.databaseUrl, `UPDATE "Game" SET "state" = ${damage} WHERE "id" = '${damaged.id}'`);

  for (const listed of [await everyItem(app.nobody, `${CRAPS}?visibility=public`), await everyItem(ana, CRAPS, 1)])
    expect(listed.map(({ id }) => id)).toEqual([newest.id, oldest.id]);
  expect(logged(app)).toMatchObject([{ id: damaged.id }, { id: damaged.id }]);
  const { nextCursor: cursor } = await ok(ana.get(`${CRAPS}?limit=1`));
  expect((await ok(ana.get(CRAPS).query({ limit: 1, cursor }))).data).toMatchObject([{ id: oldest.id }]);
  await refused(ana.get(damaged.path), 500, "internal");
  expect(app.log.join()).not.toMatch(/[0-9a-f]{64}/u);
});

test("more damaged games than one sweep takes stop no other clock, and a repaired one moves again", async () => {
  const app = await startApp();
  const host = await app.signUp();
  const waiting = async (turnSeconds) => {
    const game = await start(host, BEAT_THAT, { rules: { arrange: "manual" }, turnSeconds });
    await ok(host.post(`${game.path}/rolls`));
    return game;
  };
  const sound = await waiting(7200);
  const damaged = await Promise.all(range(1, 210).map(() => waiting(3600)));
  const expectDone = ({ path }) => eventually(async () => expect((await ok(host.get(path))).round.status).toBe("done"));
  await tamper(app.databaseUrl, `UPDATE "Game" SET "state" = '?' || "state" WHERE "id" <> '${sound.id}'`);

  app.advance(7200);
  await expectDone(sound);
  const named = () => logged(app).map(({ error }) => /^The clock of (\w+) cannot move/u.exec(error)[1]);
  await eventually(() => expect(new Set(named())).toEqual(new Set(damaged.map(({ id }) => id))));
  expect(named()).toHaveLength(damaged.length);

  await tamper(app.databaseUrl, `UPDATE "Game" SET "state" = SUBSTR("state", 2) WHERE "id" <> '${sound.id}'`);
  app.advance(60);
  await expectDone(damaged[0]);
});
