// Slips with the SQLite file itself.
import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copySqlite } from "../../src/store/sqlite/copies.js";
import { startApp } from "../support/servers/app.js";
import { auditOf } from "../support/servers/audit.js";
import { dicehallHere } from "../support/servers/command.js";
import { copyLive, freshFolder, freshSqliteUrl } from "../support/servers/database.js";
import { BEAT_THAT, everyItem, ok } from "../support/calls/http.js";
import { expectExactlyTheAnswers, expectUnavailable, roll, seatPlayer, sendRoll } from "../support/calls/load.js";
import { dicehall, startProcess } from "../support/servers/process.js";
import { eventually } from "../support/calls/stream.js";
import { manageMany } from "../support/scenes/tables.js";

const pathOf = ({ databaseUrl }) => databaseUrl.slice("file:".length);
const startOnFile = () => startApp({ DATABASE_URL: freshSqliteUrl() });

async function playedOnce() {
  const app = await startOnFile();
  const table = await seatPlayer(app);
  await roll(app, table);
  return { app, table, path: pathOf(app) };
}

async function expectOutOfService(app, table) {
  await expectUnavailable(sendRoll(app, table));
  await app.nobody.get("/readyz").expect(503);
  await eventually(() => table.player.get("/v1/players/me").expect(503));
}

test.each([
  ["deleted", (path) => rmSync(path)],
  ["deleted with its folder", (path) => rmSync(join(path, ".."), { recursive: true })],
  ["left without its log", (path) => rmSync(`${path}-wal`)],
  ["left without its index of the log", (path) => rmSync(`${path}-shm`)],
  ["emptied", (path) => truncateSync(path)],
])("a file that is %s takes no more wagers", async (_, slip) => {
  const { app, table, path } = await playedOnce();
  slip(path);
  await expectOutOfService(app, table);
});

test("a file that is moved takes no more wagers, and has all the earlier ones", async () => {
  const { app, table, path } = await playedOnce();
  renameSync(path, `${path}.old`);
  await expectOutOfService(app, table);
  await app.close();
  expect(existsSync(path)).toBe(false);
  const moved = await startApp({ DATABASE_URL: `file:${path}.old` });
  expect(await ok(sendRoll(moved, table, 0).expect("Idempotent-Replayed", "true"))).toEqual(table.answers[0]);
});

test.each([
  ["a backup is moved", copySqlite, renameSync],
  ["a backup is copied", copySqlite, copyFileSync],
  ["a live copy is copied", copyLive, copyFileSync],
  ["a live copy is restored", copyLive, copyLive],
])("when %s over the file, play stops, and it is whole and reseeded after a restart", async (_, take, put) => {
  const { app, table, path } = await playedOnce();
  const backup = join(freshFolder(), "backup.db");
  await take(path, backup);
  await roll(app, table);
  await Promise.resolve(put(backup, path));
  await expectOutOfService(app, table);
  await app.close();

  const again = await startApp({ DATABASE_URL: app.databaseUrl });
  const account = await ok(again.as(table.player.token).get("/v1/accounts/me"));
  expect(account).toEqual(table.answers[0].account);
  expect((await everyItem(again.as(table.player.token), `${table.game.path}/events`)).at(-1).type).toBe("reseeded");
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test("a second server is refused, by any path, while commands work, and a crash leaves no lock", async () => {
  const first = await startProcess({ DATABASE_URL: freshSqliteUrl() });
  const table = await seatPlayer(first);
  const link = join(freshFolder(), "link.db");
  symlinkSync(pathOf(first), link);

  const second = await dicehall([], { DATABASE_URL: `file:${link}`, PORT: "0" });
  expect(second).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("another server is using") });
  await expect(startApp({ DATABASE_URL: first.databaseUrl })).rejects.toThrow("another server is using");
  for (const args of [["audit"], ["token", table.player.id]])
    expect(await dicehallHere(args, { DATABASE_URL: first.databaseUrl })).toMatchObject({ code: 0 });
  await roll(first, table);

  await first.stop("SIGKILL");
  await expectExactlyTheAnswers(await startApp({ DATABASE_URL: first.databaseUrl }), [table]);
});

test("erased names leave the file and its log, also from pages that were split and merged", async () => {
  const server = await startProcess({ DATABASE_URL: freshSqliteUrl() });
  const [teacher, other] = [await server.signUp("Zebedee"), await server.signUp("Stays")];
  const ids = await manageMany(teacher, 400);
  for (const id of ids.slice(0, 30))
    await ok(teacher.patch(`/v1/players/${id}`, { name: `Child renamed ${"x".repeat(20)}`, group: `pupil-${id}` }));
  for (const { id } of await everyItem(teacher, BEAT_THAT)) await ok(teacher.post(`${BEAT_THAT}/${id}/end`));
  const bytes = () => ["", "-wal"].map((ending) => readFileSync(pathOf(server) + ending, "latin1")).join("");
  const traces = /Zebedee|Child|pupil-/gu;
  expect(new Set(bytes().match(traces)).size).toBe(3);

  await teacher.delete("/v1/players/me").expect(204);

  await eventually(() => expect(bytes().match(traces)).toBeNull());
  expect(bytes()).toContain(other.name);
});
