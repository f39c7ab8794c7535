import { expect, test } from "vitest";
import { pruneExpired } from "../../../src/hall/upkeep/background-jobs.js";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, start } from "../../support/calls/http.js";
import { bet, wait } from "../../support/scenes/tables.js";

test("the lobby lists a game for an hour after a player's action, and not for the clock's", async () => {
  const app = await startApp();
  const ana = await app.signUp();
  const lobby = async () => (await everyItem(app.nobody, `${CRAPS}?visibility=public`, 1)).map(({ id }) => id);
  const quiet = await start(ana, CRAPS, { visibility: "public" });
  const timed = await start(ana, CRAPS, { visibility: "public", turnSeconds: 1800 });
  const busy = await start(ana, CRAPS, { visibility: "public" });
  await bet(ana, timed, "field", 5);

  await wait(app, 3500);
  expect((await ok(ana.get(timed.path))).rollCount).toBe(1);
  await bet(ana, busy, "field", 5);
  expect(await lobby()).toEqual([busy.id, timed.id, quiet.id]);
  await wait(app, 100);
  expect(await lobby()).toEqual([busy.id]);
  expect(await everyItem(ana, `${CRAPS}?visibility=public&playerId=me`)).toHaveLength(3);

  await pruneExpired(app.hall);
  await bet(ana, quiet, "field", 5);
  await ok(ana.post(`${busy.path}/end`));
  expect(await lobby()).toEqual([quiet.id]);
});
