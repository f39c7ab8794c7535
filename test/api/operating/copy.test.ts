import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { openSnapshot } from "../../../src/store/audit/snapshot.js";
import { copyDatabase } from "../../../src/store/copy-database.js";
import { sqlitePath } from "../../../src/store/core/database-url.js";
import { Prisma } from "../../../src/store/generated/sqlite/client.js";
import { startApp } from "../../support/servers/app.js";
import { auditOf, tamper } from "../../support/servers/audit.js";
import { dicehallHere } from "../../support/servers/command.js";
import { freshDatabaseUrl, freshSqliteUrl } from "../../support/servers/database.js";
import { playAnEvening, whilePlaying } from "../../support/scenes/evening.js";
import { CRAPS, everyItem, ok, start } from "../../support/calls/http.js";

const KINDS = { SQLite: freshSqliteUrl, ...(process.env.TEST_POSTGRES_URL && { PostgreSQL: freshDatabaseUrl }) };
const DIRECTIONS = Object.keys(KINDS).flatMap((from) => Object.keys(KINDS).map((to) => [from, to]));
const MODELS = Object.values(Prisma.ModelName).filter((name) => name !== "Home");

const copy = (DATABASE_URL, target) => dicehallHere(["copy", target], { DATABASE_URL });
const wagerOnce = (player, { path }) => player.post(`${path}/wagers`, { amount: 5 }).set("Idempotency-Key", "once");

function textOf(value) {
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  return value === null ? null : String(typeof value === "boolean" ? Number(value) : value);
}

/** Every model's rows, in a form that is the same for both databases. */
async function contentsOf(url) {
  const snapshot = await openSnapshot(url);
  const contents = {};
  for (const model of MODELS) {
    const rows = [];
    for await (const row of snapshot.rows(`SELECT * FROM "${model}"`))
      rows.push(
        JSON.stringify(
          Object.keys(row)
            .toSorted()
            .map((column) => [column, textOf(row[column])]),
        ),
      );
    contents[model] = rows.toSorted((a, b) => a.localeCompare(b));
  }
  await snapshot.close();
  return contents;
}

const rowsIn = async (url) => Object.values(await contentsOf(url)).flat();

/** Has rows in every table. */
async function playedSource(url?) {
  const app = await startApp({ DATABASE_URL: url });
  const evening = await playAnEvening(app);
  const table = await start(evening.ana, CRAPS, { visibility: "public" });
  await ok(app.operator.post("/v1/seasons", { name: "Spring" }));
  const wager = await ok(wagerOnce(evening.ana, table));
  await ok(evening.ana.patch("/v1/players/me", { name: `Zoë "🎲" \\n O'Neil` }));
  await ok(evening.ana.post("/v1/players", { name: "007", managed: true, externalId: "1e3", group: "null" }));
  return { app, url: app.databaseUrl, ...evening, table, wager };
}

test.each(DIRECTIONS)("from %s to %s, every value of every model arrives", async (from, to) => {
  const { url } = await playedSource(await KINDS[from]());
  // More than one chunk, and an integer that a double cannot hold.
  await tamper(url, `UPDATE "Entry" SET "note" = '${"é".repeat(50_000)}', "atMs" = 9007199254740993`);
  const target = await KINDS[to]();
  const progress = { total: 0, copied: 0 };
  await copyDatabase(url, target, {
    start: (total) => (progress.total = total),
    copied: (rows) => (progress.copied += rows),
    finish: () => Promise.resolve(),
  });

  const contents = await contentsOf(url);
  expect(
    MODELS.filter((model) => contents[model].length === 0),
    "give playedSource a row in these",
  ).toEqual([]);
  expect(await contentsOf(target)).toEqual(contents);
  const { length } = Object.values(contents).flat();
  expect(progress).toEqual({ total: length, copied: length });
});

test.each(DIRECTIONS)("from %s to %s beside play, the games go on with new seeds", async (from, to) => {
  const { app, url, ana, table, loaded, wager } = await playedSource(await KINDS[from]());
  const target = await KINDS[to]();
  const events = await everyItem(ana, `${table.path}/events`);
  const { nextCursor: cursor } = await ok(ana.get(`${CRAPS}?limit=1`));

  const { code, stdout, stderr } = await whilePlaying(app, () => copy(url, target));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/^Copied \d+ rows from .+\. Reseeded 4 open games\.\nChecked .+\nEverything adds up\.\n/u);
  expect(stdout).not.toMatch(/:\w[\w-]*@/u);
  expect(await everyItem(ana, `${table.path}/events`)).toEqual(events);

  const there = (await startApp({ DATABASE_URL: target })).as(ana.token);
  expect(await everyItem(there, `${table.path}/events`)).toMatchObject([...events, { type: "reseeded" }]);
  expect(await ok(there.get(loaded.path))).toEqual(await ok(ana.get(loaded.path)));
  const nextIds = async (reader) => (await ok(reader.get(CRAPS).query({ cursor }))).data.map(({ id }) => id);
  expect(await nextIds(there)).toEqual(await nextIds(ana));
  expect(await ok(wagerOnce(there, table))).toEqual(wager);
  await ok(there.post(`${table.path}/wagers`, { amount: 5 }));
  expect((await auditOf(target)).faults).toEqual([]);
});

test("a copy that fails after the rows and some new seeds leaves the target empty, and can be run again", async () => {
  const { url } = await playedSource();
  const target = await freshDatabaseUrl();
  await (await startApp({ DATABASE_URL: target })).close();
  const isSqlite = sqlitePath(target) !== undefined;
  await tamper(
    target,
    isSqlite
      ? `CREATE TRIGGER refuse BEFORE UPDATE ON "Game" WHEN NEW."type" <> 'craps' BEGIN SELECT RAISE(ABORT, 'no'); END`
      : `ALTER TABLE "Action" ADD CONSTRAINT refuse CHECK ("events" NOT LIKE '%reseeded%')`,
  );
  expect(await copy(url, target)).toMatchObject({ code: 1, stderr: expect.stringContaining("could not be reseeded") });
  expect(await rowsIn(target)).toEqual([]);

  await tamper(target, isSqlite ? "DROP TRIGGER refuse" : 'ALTER TABLE "Action" DROP CONSTRAINT refuse');
  expect(await copy(url, target)).toMatchObject({ code: 0 });
});

test("the audit's faults are listed, and fail the command", async () => {
  const { url, account } = await playedSource();
  await tamper(url, 'UPDATE "Account" SET "balance" = "balance" + 1');
  const { code, stdout } = await copy(url, await freshDatabaseUrl());
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining(`${account.id}: its balance is`) });
});

test("the wrong target or source is refused, and nothing changes", async () => {
  const [source, used, foreign] = await Promise.all([startApp(), startApp(), startApp()]);
  await used.signUp();
  await tamper(foreign.databaseUrl, `CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('Mine')`);
  const url = source.databaseUrl;
  const path = sqlitePath(url);
  const alias = path === undefined ? `${url}?application_name=other` : freshSqliteUrl();
  if (path !== undefined) symlinkSync(path, sqlitePath(alias));
  const before = await rowsIn(used.databaseUrl);
  const expectRefusal = async (target, words) =>
    expect(await copy(url, target)).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(words) });

  await expectRefusal(alias, "the same database");
  await expectRefusal(used.databaseUrl, "not empty");
  await expectRefusal(foreign.databaseUrl, "its table notes has rows");
  await expectRefusal("other.db", "The target must be file:<path> or postgresql://");
  await expectRefusal("file:missing/other.db", "the target cannot be opened");
  await tamper(url, `DELETE FROM _prisma_migrations WHERE migration_name LIKE '0002%'`);
  await expectRefusal(freshSqliteUrl(), "older Dicehall");
  expect(await rowsIn(used.databaseUrl)).toEqual(before);
});
