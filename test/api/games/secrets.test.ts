import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { downloadCsv } from "../../support/calls/csv.js";
import { BEAT_THAT, CRAPS, everyItem, ok, OPERATOR_KEY, start } from "../../support/calls/http.js";
import { eventually, openStream } from "../../support/calls/stream.js";
import { accountOf, manage, withNewToken } from "../../support/scenes/tables.js";

test("no token, watch key, invite code or seed reaches the log, even at its most talkative", async () => {
  const app = await startApp({ LOG_LEVEL: "trace" });
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const { id, path, inviteCode, watchKey } = await start(ana, CRAPS);
  const tablet = await withNewToken(app, ana, "me", { gameId: id });
  const stream = await openStream(app.nobody, `${path}/stream?watchKey=${watchKey}`);

  // Each secret in its right place, and in the wrong places that a slip could put it.
  for (const sent of [
    ben.get(`/v1/invites/${inviteCode}`),
    ben.get(`/v1/invites/${inviteCode}/`),
    ben.get(`/v1/invites/${inviteCode}%zz`),
    ben.post(`/v1/invites/${inviteCode}`),
    ben.post(`${path}/seats?inviteCode=${inviteCode}`),
    ben.post(`${path}/seats`).type("json").send(`{"inviteCode":"${inviteCode}`),
    ben.post(`${path}/seats`, { inviteCode }),
    app.nobody.get(`${path}/events?watchKey=${watchKey}&limit=0`),
    app.nobody.get(`${path}/steam?watchKey=${watchKey}`),
    app.nobody.get(`/?watchKey=${watchKey}`),
    app.nobody.get(`/v1/players/${ana.token}`),
    app.nobody.get(path).set("Authorization", `Token ${ana.token}`),
    app.as(`${ana.token}x`).get(path),
    app.operator.get("/metrics"),
    tablet.post(`${path}/rolls`).set("Idempotency-Key", tablet.token),
  ])
    await sent;
  await ok(ana.post(`${path}/rolls`));
  await ok(ana.post(`${path}/end`));
  await stream.closed;
  await eventually(() => expect(app.log.join("")).toContain("/:id/stream"));

  // Each of these was still secret for part of the game.
  const seeds = stream.events.flatMap(({ serverSeed }) => serverSeed ?? []);
  expect(seeds).toHaveLength(2);
  const logAndMetrics = app.log.join("") + (await app.operator.get("/metrics")).text;
  expect(logAndMetrics).toContain("/v1/invites/:code");
  for (const secret of [ana.token, ben.token, tablet.token, OPERATOR_KEY, inviteCode, watchKey, ...seeds])
    expect(logAndMetrics).not.toContain(secret);
});

test("a seed is shown nowhere before its draw", async () => {
  const app = await startApp();
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT, { visibility: "public" });
  const stream = await openStream(ana, `${path}/stream`);
  const played = await ok(ana.post(`${path}/rounds`));
  await stream.reach(played.game.version);
  const reads = await Promise.all([path, `${path}/events`, BEAT_THAT].map((each) => ok(ana.get(each))));
  const shown = JSON.stringify([played, stream.frames, reads]);

  const { serverSeed } = (await ok(ana.post(`${path}/rounds`))).events.find(({ type }) => type === "drawn");

  expect(shown).not.toContain(serverSeed);
});

test("under default settings no stranger sees a managed child's name", async () => {
  const app = await startApp({ ALLOW_LOADED_DICE: "", OPERATOR_KEY: "", RATE_LIMIT: "" });
  const [teacher, stranger] = [await app.signUp("Teacher"), await app.signUp("Stranger")];
  const child = await manage(teacher, "Zebedee", { group: "Red", externalId: "pupil-1" });
  const players = [{ playerId: child.id }];
  const games = [await start(teacher, BEAT_THAT, { players }), await start(teacher, CRAPS, { players })];
  await ok(teacher.post(`${games[0].path}/rounds`));
  await ok(teacher.post(`${games[1].path}/wagers`, { amount: 10 }));
  const account = await accountOf(teacher, child.id);
  const boards = ["beat-that", "craps"].flatMap((type) =>
    ["", "?group=Red", "?scope=managed", "?scope=managed&group=Red"].map((query) => `/v1/leaderboards/${type}${query}`),
  );
  const paths = [
    ...boards,
    ...["", `/${child.id}`, "?externalId=pupil-1", "?group=Red"].map((rest) => `/v1/players${rest}`),
    ...[`?playerId=${child.id}`, `/${account.id}`, `/${account.id}/entries`].map((rest) => `/v1/accounts${rest}`),
    ...[BEAT_THAT, CRAPS].flatMap((list) => [`${list}?visibility=public`, `${list}?playerId=${child.id}`]),
    ...games.flatMap(({ path, inviteCode }) => [path, `${path}/events`, `${path}/stream`, `/v1/invites/${inviteCode}`]),
  ];

  const seen = [];
  for (const reader of [stranger, app.nobody]) {
    for (const path of paths) seen.push((await reader.get(path)).text);
    for (const { path } of games) seen.push((await reader.post(`${path}/rolls`)).text);
  }
  for (const board of boards) seen.push((await downloadCsv(stranger, board)).text);

  expect(seen.join("") + app.log.join("")).not.toContain("Zebedee");
  expect(await everyItem(teacher, boards[2]), "though the teacher does").toMatchObject([{ name: "Zebedee" }]);
});
