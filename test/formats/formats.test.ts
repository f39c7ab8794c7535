// What each release stored opens whole. An answer may have gained fields since, but has lost and changed none.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { auditOf } from "../support/servers/audit.js";
import { dicehallHere } from "../support/servers/command.js";
import { freshSqliteUrl } from "../support/servers/database.js";
import { everyItem, ok, refused } from "../support/calls/http.js";
import { answersOf, copyOf, databaseOf, FORMATS, repeat, startAfter } from "./recordings.js";

const KIND = process.env.TEST_POSTGRES_URL ? "postgresql" : "sqlite";

async function expectReplays(app, writes) {
  for (const write of writes) {
    const { status, body, headers } = await repeat(app, write);
    expect({ status, body, replayed: headers["idempotent-replayed"] }, `${write.method} ${write.path}`).toMatchObject({
      status: write.status,
      body: write.answer,
      replayed: "true",
    });
  }
}

async function expectPlayGoesOn(app, { tokens, games }) {
  const [ana, ben, tablet] = [tokens.ana, tokens.ben, tokens.tablet].map(app.as);
  const { events } = await ok(ana.post(`${games.table}/rolls`));
  expect(events.at(-1)).toMatchObject({ dice: [3, 3], outcome: "pointMade" });
  expect(events.at(-1).settlements.map(({ type, net }) => `${type} ${net}`)).toEqual([
    "pass 10",
    "dontPass -20",
    "passOdds 24",
    "dontPassOdds -24",
  ]);
  await ok(ana.post(`${games.table}/end`));

  const arrange = (player, { round }) =>
    ok(player.post(`${games.round}/arrangements`, { number: Number(round.turns.at(-1).dice.join("")) }));
  await arrange(ana, await ok(ana.get(games.round)));
  await arrange(tablet, (await ok(tablet.post(`${games.round}/rolls`))).game);
  expect((await ok(ana.post(`${games.round}/end`))).game.round).toMatchObject({ index: 2, status: "done" });

  await ok(ben.post(`${games.wagers}/wagers`, { amount: 5 }));
  expect((await ok(app.operator.get("/v1/accounts"))).data.map(({ inPlay }) => inPlay)).toEqual([0, 0, 0, 0]);
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
}

describe.each(FORMATS)(`format %s, on ${KIND}`, (format) => {
  const recorded = answersOf(format, KIND);
  let app;
  beforeAll(async () => {
    app = await startAfter(recorded, await databaseOf(format, KIND));
  });

  test("reads as it did", async () => {
    for (const read of recorded.reads) {
      const { status, body } = await repeat(app, read);
      // A problem's wording is free to change.
      const answer = read.status === 200 ? read.answer : { code: read.answer.code };
      expect({ path: read.path, status, body }).toMatchObject({ path: read.path, status: read.status, body: answer });
    }
  });

  test("its tokens are listed and never expire, and its players are on the coin board", async () => {
    const { tokens, games } = recorded;
    const [ana, tablet] = [tokens.ana, tokens.tablet].map(app.as);
    const current = await ok(tablet.get("/v1/players/me/tokens/current"));
    expect(current).toMatchObject({ gameId: games.round.split("/").at(-1), gameType: "beat-that", expiresAt: null });
    const { data: managed } = await ok(ana.get("/v1/players"));
    const owners = await Promise.all(
      ["me", ...managed.map(({ id }) => id)].map((id) => everyItem(ana, `/v1/players/${id}/tokens`)),
    );
    expect(owners.flat()).toContainEqual(current);

    const board = await everyItem(ana, "/v1/leaderboards/coins");
    expect(new Set(board.map(({ playerId }) => playerId))).toEqual(new Set(managed.map(({ id }) => id)));
    expect(board.some(({ score }) => score > 0)).toBe(true);
    expect(await everyItem(ana, "/v1/beat-that/games?scope=managed&status=open")).toMatchObject([
      { id: current.gameId },
    ]);
  });

  test("replays each request that had a key", () => expectReplays(app, recorded.writes));

  test("refuses a stored key for a different request", async () => {
    const wager = recorded.writes.find(({ path }) => path.endsWith("/wagers"));
    await refused(repeat(app, { ...wager, body: { ...wager.body, amount: 11 } }), 422, "idempotency-key-reused");
  });

  test("plays on, adds up, and then still replays", async () => {
    await expectPlayGoesOn(app, recorded);
    await expectReplays(app, recorded.writes);
  });

  test("can be audited before it is upgraded", async () => {
    expect(await auditOf(await databaseOf(format, KIND))).toMatchObject({ faults: [], games: 4, accounts: 4 });
  });
});

describe.each(FORMATS)("a backup of format %s", (format) => {
  test("is audited and restored without being changed, and plays on", async () => {
    const backup = copyOf(format, "backup.sqlite");
    const bytes = readFileSync(backup);
    const DATABASE_URL = freshSqliteUrl();
    expect(await dicehallHere(["audit"], { DATABASE_URL: `file:${backup}` })).toMatchObject({ code: 0, stderr: "" });
    expect(await dicehallHere(["restore", backup], { DATABASE_URL })).toMatchObject({ code: 0, stderr: "" });
    expect(readFileSync(backup).equals(bytes)).toBe(true);

    const recorded = answersOf(format, "sqlite");
    const app = await startAfter(recorded, DATABASE_URL);
    await expectReplays(app, recorded.writes);
    await expectPlayGoesOn(app, recorded);
  });
});
