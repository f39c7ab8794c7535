// A copy holds seeds that have since been revealed, so it must be reseeded, and nothing else may be.
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { copySqlite } from "../../src/store/sqlite/copies.js";
import { withSqliteFile } from "../../src/store/sqlite/file.js";
import { startApp } from "../support/servers/app.js";
import { auditOf } from "../support/servers/audit.js";
import { copyLive, freshFolder, freshSqliteUrl } from "../support/servers/database.js";
import { everyItem } from "../support/calls/http.js";
import { drawIn, roll, seatPlayer } from "../support/calls/load.js";
import { startProcess } from "../support/servers/process.js";

const seedOf = (answer) => drawIn(answer).serverSeed;

async function reseedings(app, { player, game }) {
  const events = await everyItem(app.as(player.token), `${game.path}/events`);
  return events.filter(({ type }) => type === "reseeded").length;
}

async function expectReseededOnce(DATABASE_URL, table, revealed) {
  const app = await startApp({ DATABASE_URL });
  expect(await reseedings(app, table)).toBe(1);
  expect(seedOf(await roll(app, table))).not.toBe(revealed);
  await app.close();
  const again = await startApp({ DATABASE_URL });
  expect(await reseedings(again, table)).toBe(1);
  await again.close();
  expect((await auditOf(DATABASE_URL)).faults).toEqual([]);
}

const copyFolder = (from, to) => cpSync(dirname(from), dirname(to), { recursive: true, preserveTimestamps: true });

test.each([
  ["a backup", copySqlite, copyFileSync],
  ["a copy of the file", copyFileSync, copyFileSync],
  ["a copy of the folder", copyFolder, copyFolder],
])("%s that is put back is reseeded", async (_, take, putBack) => {
  const DATABASE_URL = freshSqliteUrl();
  const [path, copy] = [DATABASE_URL.slice("file:".length), join(freshFolder(), "dicehall.db")];
  let app = await startApp({ DATABASE_URL });
  const table = await seatPlayer(app);
  await app.close();
  await take(path, copy);
  app = await startApp({ DATABASE_URL });
  const revealed = seedOf(await roll(app, table));
  expect(await reseedings(app, table)).toBe(0);
  await app.close();

  putBack(copy, path);

  await expectReseededOnce(DATABASE_URL, table, revealed);
});

test("a backup that is opened in another folder is reseeded", async () => {
  const app = await startApp({ DATABASE_URL: freshSqliteUrl() });
  const table = await seatPlayer(app);
  const elsewhere = freshSqliteUrl();
  await copySqlite(app.databaseUrl.slice("file:".length), elsewhere.slice("file:".length));
  await expectReseededOnce(elsewhere, table, seedOf(await roll(app, table)));
});

test("after a crash, a copy is reseeded however fresh it is, and the crashed run's log stays out of it", async () => {
  const server = await startProcess({ DATABASE_URL: freshSqliteUrl() });
  const path = server.databaseUrl.slice("file:".length);
  const [backup, older, fresh] = [1, 2, 3].map(() => join(freshFolder(), "db"));
  const table = await seatPlayer(server);
  await Promise.all([copySqlite(path, backup), copyLive(path, older)]);
  await server.signUp();
  withSqliteFile(path, 1000, (file) => file.exec("PRAGMA wal_checkpoint(TRUNCATE)"));
  await copyLive(path, fresh);
  const revealed = seedOf(await roll(server, table));
  await server.stop("SIGKILL");
  const log = readFileSync(`${path}-wal`);

  for (const copy of [fresh, older, backup]) {
    copyFileSync(copy, path);
    if (copy === fresh) rmSync(`${path}-wal`);
    else writeFileSync(`${path}-wal`, log);
    await expectReseededOnce(server.databaseUrl, { ...table, answers: [] }, revealed);
  }
});
