import { expect, test } from "vitest";
import { dicehallHere } from "../support/servers/command.js";
import { freshSqliteUrl } from "../support/servers/database.js";
import { expectExactlyTheAnswers, keepRolling, seatPlayers } from "../support/calls/load.js";
import { startProcess } from "../support/servers/process.js";
import { range } from "../support/calls/stream.js";

test("after kill -9 under load, each answered roll is there, and no retried one happens twice", async () => {
  const env = { DATABASE_URL: freshSqliteUrl() };
  let running = startProcess(env);
  const tables = await seatPlayers(await running, 16);
  const load = keepRolling(tables, () => running);
  for (const _ of range(1, 2)) {
    await load.until("answered", 50);
    running = (await running).stop("SIGKILL").then(() => startProcess(env));
    await running;
  }
  await load.until("answered", 16);
  await load.stop();

  expect(load.seen.lost).toBeGreaterThan(0);
  await expectExactlyTheAnswers(await running, tables);
  expect(await dicehallHere(["audit"], env)).toMatchObject({ code: 0 });
});

// The others are in the same list, and each costs a process.
test.concurrent.each(["SIGSEGV", "SIGBUS"])("%s is a crash, and not a stop", async (signal) => {
  const server = await startProcess();
  await server.stop(signal);
  expect(server.child.signalCode).toBe(signal);
});
