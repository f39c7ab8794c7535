// Another program holds SQLite's write lock.
import { expect, test } from "vitest";
import { freshSqliteUrl } from "../support/servers/database.js";
import { ok } from "../support/calls/http.js";
import {
  expectExactlyTheAnswers,
  expectUnavailable,
  keepRolling,
  roll,
  seatPlayer,
  seatPlayers,
} from "../support/calls/load.js";
import { startProcess } from "../support/servers/process.js";
import { openFile } from "./support.js";

const server = await startProcess({ DATABASE_URL: freshSqliteUrl() }, { aheadSeconds: 0 });
const file = openFile(server);

test("a write waits for a lock that soon goes, while reads go on", async () => {
  const table = await seatPlayer(server);
  file.exec("BEGIN IMMEDIATE");
  const rolling = roll(server, table);
  expect(await ok(table.player.get(table.game.path))).toMatchObject({ rollCount: 0 });
  file.exec("ROLLBACK");
  expect((await rolling).game.rollCount).toBe(1);
});

test("under a lock that stays, writes and /readyz answer 503, and afterwards all goes on", async () => {
  const tables = await seatPlayers(server, 8);
  file.exec("BEGIN IMMEDIATE");
  const load = keepRolling(tables, () => server);
  let isAnswered = false;
  const notReady = expectUnavailable(server.nobody.get("/readyz")).finally(() => (isAnswered = true));
  // A server that waited inside the driver would answer none of these meanwhile.
  for (const path of ["/healthz", tables[0].game.path]) await ok(tables[0].player.get(path));
  expect(isAnswered).toBe(false);
  await server.advance(2);
  await notReady;
  await load.until("unavailable", 8);
  expect(load.seen.answered).toBe(0);

  file.exec("ROLLBACK");
  await load.until("answered", 40);
  await load.stop();
  await ok(server.nobody.get("/readyz"));
  await expectExactlyTheAnswers(server, tables);
});
