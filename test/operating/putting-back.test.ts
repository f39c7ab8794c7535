// A copy holds seeds that have since been revealed, so it must be reseeded, and nothing else may be.
import { copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { copySqlite } from "../../src/store/sqlite/copies.js";
import { copyPages, openSqliteSnapshot, withSqliteFile } from "../../src/store/sqlite/file.js";
import { startApp } from "../support/app.js";
import { auditOf } from "../support/audit.js";
import { freshFolder, freshSqliteUrl } from "../support/database.js";
import { everyItem } from "../support/http.js";
import { roll, seatPlayer } from "../support/load.js";
import { startProcess } from "../support/process.js";
import { eventually } from "../support/stream.js";

const drawIn = ({ events }) => events.find(({ type }) => type === "drawn");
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
  expect(await reseedings(await startApp({ DATABASE_URL }), table)).toBe(1);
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

test("after a crash, a copy from the same run is reseeded, and the log is not replayed into a backup", async () => {
  const server = await startProcess({ DATABASE_URL: freshSqliteUrl() });
  const [path, copy, backup] = [
    server.databaseUrl.slice("file:".length),
    ...[1, 2].map(() => join(freshFolder(), "db")),
  ];
  const table = await seatPlayer(server);
  const placeIn = (file) => withSqliteFile(file, 1000, (db) => db.prepare("SELECT place FROM Home").all()[0].place);
  // As the sqlite3 program's .backup does it.
  const source = openSqliteSnapshot(path);
  await copyPages(source, copy);
  source.close();
  await copySqlite(path, backup);
  const revealed = seedOf(await roll(server, table));
  await eventually(() =>
    expect(placeIn(path)).toMatch(new RegExp(`^(?!${String(placeIn(copy))})\\d+ (\\d+) \\1$`, "u")),
  );
  await server.stop("SIGKILL");

  expect(readFileSync(`${path}-wal`).length).toBeGreaterThan(0);
  copyFileSync(backup, path);
  const restored = await startApp({ DATABASE_URL: server.databaseUrl });
  expect(seedOf(await roll(restored, table))).not.toBe(revealed);
  expect(drawIn(table.answers[1]).draw).toBe(drawIn(table.answers[0]).draw);
  await restored.close();

  rmSync(path);
  copyFileSync(copy, path);
  await expectReseededOnce(server.databaseUrl, table, revealed);
});
