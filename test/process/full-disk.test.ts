// A limit on the size of files stands in for a full disk, and emptying the file that has reached it makes room.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TEST_SETTINGS } from "../support/servers/app.js";
import { freshFolder, freshSqliteUrl } from "../support/servers/database.js";
import { callersOf, ok } from "../support/calls/http.js";
import { expectExactlyTheAnswers, expectUnavailable, keepRolling, seatPlayers } from "../support/calls/load.js";
import { launch, MAIN } from "../support/servers/process.js";
import { eventually, range } from "../support/calls/stream.js";
import { openFile } from "./support.js";

/** In blocks of 512 bytes, or of 1,024 in some shells. */
const LIMIT = 2048;

async function startLimited() {
  const databaseUrl = freshSqliteUrl();
  const logPath = join(freshFolder(), "log");
  writeFileSync(logPath, "");
  const launched = launch(
    ["sh", "-c", `ulimit -f ${LIMIT} && exec "$0" "$1" >> "$2"`, process.execPath, MAIN, logPath],
    {
      ...TEST_SETTINGS,
      PORT: "0",
      DATABASE_URL: databaseUrl,
    },
  );
  const readLog = () => readFileSync(logPath, "utf8");
  const url = await eventually(() => /(http:\S+)\/docs/u.exec(readLog())[1]);
  return { ...launched, ...callersOf(url), databaseUrl, logPath, readLog };
}

test("on a full disk, writes and /readyz answer 503, reads go on, and room brings it back", async () => {
  const server = await startLimited();
  const file = openFile(server);
  const makeRoom = () => file.prepare("PRAGMA wal_checkpoint(TRUNCATE)").all();
  const tables = await seatPlayers(server, 4);
  const load = keepRolling(tables, () => server);
  for (const _ of range(1, 2)) {
    await load.until("unavailable", 16);
    await expectUnavailable(server.nobody.get("/readyz"));
    await ok(server.nobody.get("/healthz"));
    await ok(tables[0].player.get(tables[0].game.path));

    const recovered = load.until("answered", 4);
    await eventually(() => expect(makeRoom()).toMatchObject([{ busy: 0n }]));
    await recovered;
  }
  const stopped = load.stop();
  const making = setInterval(makeRoom, 100);
  await stopped.finally(() => clearInterval(making));
  makeRoom();

  await ok(server.nobody.get("/readyz"));
  expect(load.seen.lost).toBe(0);
  expect(server.readLog()).toContain("SQLITE_IOERR: disk I/O error (code 778)");
  await expectExactlyTheAnswers(server, tables);
  expect(file.prepare("PRAGMA integrity_check").all()).toEqual([{ integrity_check: "ok" }]);
});

test("a log that cannot be written stops nothing, and its lines follow when there is room", async () => {
  const server = await startLimited();
  truncateSync(server.logPath, LIMIT * 1024);
  const ids = [];
  for (const _ of range(1, 5)) ids.push((await server.nobody.get("/healthz").expect(200)).headers["x-request-id"]);
  truncateSync(server.logPath, 0);
  await server.signUp();
  await eventually(() => expect(ids.filter((id) => !server.readLog().includes(id))).toEqual([]));

  truncateSync(server.logPath, LIMIT * 1024);
  await server.signUp();
  expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
});
