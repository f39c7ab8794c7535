import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { auditOf, tamper } from "../../support/servers/audit.js";
import { downloadCsv } from "../../support/calls/csv.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { lose, manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();
const BOARD = "/v1/leaderboards/craps";

const startSeason = (owner, name, group?) => ok(owner.post("/v1/seasons", { name, group }));
const board = async (reader, query) =>
  (await everyItem(reader, `${BOARD}?${query}`, 1)).map(({ rank, name, score }) => `${rank} ${name} ${score}`);
const scoresIn = (reader, season) => board(reader, `season=${season.id}`);

async function community(server = app) {
  const bot = await server.signUp("Bot");
  const ana = await manage(bot, "Ana", { group: "north" });
  const ben = await manage(bot, "Ben", { group: "south" });
  return { bot, ana, ben };
}

test("a season counts what is decided while it is open, and lifetime stats go on", async () => {
  const { bot, ana, ben } = await community();
  await lose(bot, 1, ana.id);
  const first = await startSeason(bot, "Week 1");
  await lose(bot, 2, ana.id);
  await lose(bot, 1, ben.id);
  const second = await startSeason(bot, "Week 2");
  await lose(bot, 3, ben.id);
  await lose(bot, 1);
  const ended = await ok(bot.post(`/v1/seasons/${second.id}/end`));
  await lose(bot, 1, ben.id);

  expect(await scoresIn(bot, first)).toEqual(["1 Ben -65", "2 Ana -130"]);
  expect(await scoresIn(bot, second)).toEqual(["1 Ben -195"]);
  expect(await board(bot, "scope=managed")).toEqual(["1 Ana -195", "2 Ben -325"]);
  expect(await board(bot, `season=${first.id}&playerId=${ana.id}`)).toEqual(["2 Ana -130"]);
  expect(await board(bot, `season=${second.id}&playerId=${ana.id}`)).toEqual([]);
  expect((await downloadCsv(bot, `${BOARD}?season=${second.id}`)).rows).toMatchObject([
    { name: "Ben", group: "south", net: "-195", wagered: String(3 * 561) },
  ]);
  expect(await everyItem(bot, "/v1/seasons?scope=managed", 1)).toEqual([
    ended,
    { ...first, endedAt: second.startedAt },
  ]);
  app.advance(5);
  expect(await ok(bot.post(`/v1/seasons/${second.id}/end`))).toEqual(ended);
});

test("a result counts when it is decided, in the seasons of the group that its player is in then", async () => {
  const { bot, ana } = await community();
  const { path } = await start(bot, BEAT_THAT, {
    players: [{ playerId: ana.id }],
    rules: { dice: 1, arrange: "manual" },
  });
  const { events } = await ok(bot.post(`${path}/rolls`));
  const [all, north, south] = await Promise.all(
    [undefined, "north", "south"].map((group) => startSeason(bot, "Week", group)),
  );
  await ok(bot.post(`${path}/arrangements`, { number: events.at(-1).dice[0] }));
  await lose(bot, 1, ana.id);
  await ok(bot.patch(`/v1/players/${ana.id}`, { group: "south" }));
  await lose(bot, 2, ana.id);

  expect(await Promise.all([all, north, south].map((season) => scoresIn(bot, season)))).toEqual([
    ["1 Ana -195"],
    ["1 Ana -65"],
    ["1 Ana -130"],
  ]);
  expect(await board(bot, `season=${all.id}&group=south`)).toEqual(["1 Ana -195"]);
  expect(await board(bot, `season=${north.id}&group=north`)).toEqual(["1 Ana -65"]);
  expect(await everyItem(bot, `/v1/leaderboards/beat-that?season=${north.id}`)).toMatchObject([
    { stats: { beatThat: { rounds: 1, arranged: 1, arrangedBest: 1 }, craps: { net: -65 } } },
  ]);
  expect(await everyItem(bot, "/v1/seasons?group=north")).toEqual([north]);
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test("seasons that start among rolls share them out exactly, and one stays open", async () => {
  const { bot, ana } = await community();
  await startSeason(bot, "First");
  const { path } = await start(bot, CRAPS, { players: [{ playerId: ana.id }] });
  await Promise.all(
    range(1, 40).map((count) =>
      count % 8 === 0
        ? startSeason(bot, "Next")
        : ok(bot.post(`${path}/rolls`, { bets: [{ type: "field", amount: 1 }] })),
    ),
  );
  const seasons = await everyItem(bot, "/v1/seasons?scope=managed");
  expect(seasons.map(({ endedAt }) => endedAt === null)).toEqual([true, false, false, false, false, false]);
  const rows = await Promise.all(seasons.map(({ id }) => everyItem(bot, `${BOARD}?season=${id}`)));
  expect(rows.flat().reduce((sum, { stats }) => sum + stats.craps.wagered, 0)).toBe(35);
});

test("the operator's seasons cover the public leaderboards, and every player can read them", async () => {
  const { bot, ana } = await community();
  const own = await startSeason(bot, "Week");
  const season = await startSeason(app.operator, "Spring");
  await lose(bot, 1);
  await lose(bot, 2, ana.id);

  const reader = await app.signUp();
  expect(await everyItem(reader, `${BOARD}?season=${season.id}`)).toEqual([
    { rank: 1, playerId: bot.id, name: "Bot", score: -65 },
  ]);
  expect(await everyItem(reader, "/v1/seasons")).toEqual([{ ...season, scope: "all" }]);
  expect(await everyItem(bot, "/v1/seasons", 1)).toEqual([season, own]);
  await refused(reader.post(`/v1/seasons/${season.id}/end`), 403, "forbidden");
  await refused(bot.get(`${BOARD}?season=${season.id}&scope=managed`), 400, "invalid-request");
  for (const other of [reader, app.operator]) await refused(other.get(`${BOARD}?season=${own.id}`), 404, "not-found");
  await ok(app.operator.post(`/v1/seasons/${season.id}/end`));
});

test("a repeated start ends nothing, and loaded dice count in no season", async () => {
  const { bot, ana } = await community();
  const repeat = () => ok(bot.post("/v1/seasons", { name: "Week" }).set("Idempotency-Key", "week"));
  const season = await repeat();
  expect([await repeat(), await ok(bot.get(`/v1/seasons/${season.id}`))]).toEqual([season, season]);
  const { path } = await start(bot, CRAPS, { players: [{ playerId: ana.id }], loadedDice: [3, 4] });
  await ok(bot.post(`${path}/wagers`, { amount: 5 }));
  expect(await scoresIn(bot, season)).toEqual([]);
});

test("erasing takes a player off its seasons, and a manager's seasons go with it", async () => {
  const { bot, ana, ben } = await community();
  const season = await startSeason(bot, "Week");
  for (const { id } of [ana, ben]) await lose(bot, 1, id);
  for (const { id } of await everyItem(bot, CRAPS)) await ok(bot.post(`${CRAPS}/${id}/end`));
  await ok(bot.delete(`/v1/players/${ana.id}`));
  expect(await scoresIn(bot, season)).toEqual(["1 Ben -65"]);
  await ok(bot.delete("/v1/players/me"));
  expect(await app.hall.store.reader.prisma.season.count({ where: { board: bot.id } })).toBe(0);
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test("a player's own row has its true rank, on any board that lists it", async () => {
  const own = await startApp();
  const { bot, ana, ben } = await community(own);
  const [cleo, dev] = [await own.signUp("Cleo"), await own.signUp("Dev")];
  await Promise.all([lose(bot, 1), lose(cleo, 2), lose(dev, 2), lose(bot, 1, ana.id)]);
  expect(await board(dev, "playerId=me")).toEqual(["2 Dev -130"]);
  expect(await board(dev, `playerId=${cleo.id}`)).toEqual(["2 Cleo -130"]);
  expect(await board(bot, `scope=managed&playerId=${ana.id}`)).toEqual(["2 Ana -65"]);
  expect(await board(bot, `group=north&playerId=${ana.id}`)).toEqual(["1 Ana -65"]);
  for (const query of [`playerId=${ana.id}`, `scope=managed&playerId=${ben.id}`, "playerId=plr_unknown"])
    expect(await board(dev, query)).toEqual([]);
});

test("a managed player reads its own row on its manager's boards, and no other", async () => {
  const { bot, ana, ben } = await community();
  const season = await startSeason(bot, "Week");
  await Promise.all([lose(bot, 2, ana.id), lose(bot, 1, ben.id)]);
  const asAna = await withNewToken(app, bot, ana.id);
  for (const query of ["scope=managed", `season=${season.id}`])
    expect(await board(asAna, `${query}&playerId=me`)).toEqual(["2 Ana -130"]);
  expect(await everyItem(asAna, "/v1/leaderboards/coins?playerId=me")).toMatchObject([{ rank: 2, score: 870 }]);
  for (const query of ["", `&playerId=${ben.id}`]) {
    expect(await board(asAna, `scope=managed${query}`)).toEqual([]);
    await refused(asAna.get(`${BOARD}?season=${season.id}${query}`), 404, "not-found");
  }
});

test("the audit recounts a season", async () => {
  const own = await startApp();
  const { bot, ana } = await community(own);
  const season = await startSeason(bot, "Week");
  await lose(bot, 1, ana.id);
  await own.close();
  await tamper(
    own.databaseUrl,
    `UPDATE "Stat" SET "value" = 5 WHERE "seasonId" = '${season.id}' AND "name" = 'craps.net'`,
  );
  expect((await auditOf(own.databaseUrl)).faults).toEqual([
    `${ana.id}: the stat craps.net in ${season.id} is 5, but the games' events come to -65.`,
  ]);
});
