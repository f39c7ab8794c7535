// A game that src/ has never heard of is added to a database that is already in use.
import { expect, test } from "vitest";
import { createClient, unwrap } from "../../src/client/index.js";
import { GAMES } from "../../src/http/games.js";
import { startApp } from "../support/servers/app.js";
import { auditOf, tamper } from "../support/servers/audit.js";
import { everyItem, ok, refused, start } from "../support/calls/http.js";
import { dicehall } from "../support/servers/process.js";
import { openStream, range } from "../support/calls/stream.js";
import { gameOfStrangers, wait } from "../support/scenes/tables.js";
import { HIGH_ROLL, highRollAs } from "./high-roll/routes.js";
import { highRoll } from "./high-roll/rules.js";

const PATH = "/v1/high-roll/games";
const games = [...GAMES, HIGH_ROLL];

const before = await startApp();
const { token } = await before.signUp("Teacher");
const addPupil = (server) =>
  server.as(token).post("/v1/players", { name: "Pupil", managed: true, group: "Red" }).set("Idempotency-Key", "pupil");
const pupil = await ok(addPupil(before));
await before.close();
const app = await startApp({ DATABASE_URL: before.databaseUrl }, { games });

test("older managed players are on its leaderboard, and older requests still replay", async () => {
  const { data } = await ok(app.as(token).get("/v1/leaderboards/high-roll?scope=managed&group=Red"));
  expect(data).toMatchObject([{ playerId: pupil.id, rank: 1, score: 0 }]);
  expect(await ok(addPupil(app))).toEqual({ ...pupil, stats: { ...pupil.stats, highRoll: { throws: 0, pips: 0 } } });
});

test("it has seats, invites, a clock, a stream and a leaderboard, and its dice can be verified", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, PATH, ["Ana", "Ben"], { turnSeconds: 30 });
  expect(await ok(ben.get(`/v1/invites/${game.inviteCode}`))).toMatchObject({
    type: "high-roll",
    rules: { sides: 20 },
  });
  const stream = await openStream(ben, `${game.path}/stream`);
  await refused(ben.post(`${game.path}/throws`), 409, "not-your-turn");
  await ok(ana.post(`${game.path}/throws`));
  await wait(app, 31);
  await ok(ana.post(`${game.path}/end`));
  await stream.closed;

  const throws = stream.events.filter(({ type }) => type === "thrown");
  expect(throws.map(({ text }) => text)).toEqual([
    `Ana threw ${throws[0].dice[0]}.`,
    `Ben threw ${throws[1].dice[0]}.`,
  ]);
  const board = await everyItem(ana, "/v1/leaderboards/high-roll");
  for (const { playerId, dice } of throws)
    expect(board).toContainEqual(expect.objectContaining({ playerId, score: dice[0] }));
  expect((await dicehall(["verify", `${app.url}${game.path}?watchKey=${game.watchKey}`])).stdout).toContain(
    "2 rolls from 2 draws",
  );
});

test("the client sends its own seed to a route that it does not know", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, PATH);
  const { events } = await unwrap(createClient({ baseUrl: app.url, token: ana.token }).POST(`${path}/throws`));
  expect(events[0].clientSeeds).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/u)]);
});

test("its dice can be loaded, and it is in the OpenAPI document", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, PATH, { loadedDice: [20] });
  expect(await ok(ana.post(`${path}/throws`))).toMatchObject({
    events: [{}, { dice: [20] }],
    account: { balance: 1003 },
  });
  await refused(ana.post(PATH, { loadedDice: [21] }), 400, "invalid-request");
  expect((await ok(app.nobody.get("/openapi.json"))).paths[`${PATH}/{id}/throws`].post.tags).toEqual(["HighRoll"]);
});

test("the audit checks its dice", async () => {
  expect(await auditOf(app.databaseUrl, games)).toMatchObject({ faults: [], rolls: 3 });
  await tamper(app.databaseUrl, `UPDATE "Action" SET "events" = REPLACE("events", '"dice":[', '"dice":[9')`);
  expect((await auditOf(app.databaseUrl, games)).faults).toContainEqual(
    expect.stringMatching(/the dice are 9\d+, but draw 1 gives/u),
  );
});

test("with many types of game, one game can still add forty players", async () => {
  const stats = (index) => ({ ...highRoll.stats, key: `copy${index}` });
  const copies = range(1, 6).map((index) =>
    highRollAs({ ...highRoll, id: `copy-${index}`, stats: stats(index) }, `Copy${index}`),
  );
  const host = await (await startApp({}, { games: [...games, ...copies] })).signUp();
  await start(host, PATH, { players: range(1, 40).map((index) => ({ name: `Child ${index}` })) });
  expect(await everyItem(host, "/v1/leaderboards/copy-6?scope=managed")).toHaveLength(40);
});
