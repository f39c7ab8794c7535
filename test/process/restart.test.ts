import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshFolder } from "../support/servers/database.js";
import { BEAT_THAT, CRAPS, everyItem, ok, start } from "../support/calls/http.js";
import { launch, MAIN, whenReady } from "../support/servers/process.js";

test("with only a port in .env it creates its database, and points and coins outlive a restart", async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, ".env"), "PORT=0\n");
  const first = await whenReady(launch([process.execPath, MAIN], {}, folder));
  const ana = await first.signUp();
  const [beatThat, craps] = [await start(ana, BEAT_THAT), await start(ana, CRAPS)];
  for (let round = 0; round < 5; round++) await ok(ana.post(`${beatThat.path}/rounds`));
  await ok(ana.post(`${craps.path}/wagers`, { amount: 25 }));
  const lookAround = (caller) =>
    Promise.all([
      ok(caller.get("/v1/players/me")),
      ...[BEAT_THAT, CRAPS, "/v1/accounts", `${craps.path}/events`].map((list) => everyItem(caller, list)),
    ]);
  const before = await lookAround(ana);
  expect(before[0].stats).toMatchObject({ beatThat: { rounds: 5 }, craps: { wagered: 25 } });
  expect((await first.stop()).code).toBe(0);

  const file = join(folder, "dicehall.db");
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(readFileSync(file).includes(ana.token)).toBe(false);
  const second = await whenReady(launch([process.execPath, MAIN], {}, folder));
  expect(await lookAround(second.as(ana.token))).toEqual(before);
});
