import { expect, test } from "vitest";
import { selectGames } from "../../src/store/queries/games.js";
import { openDatabase } from "../../src/store/store.js";
import { atEnd } from "../support/servers/database.js";
import { CRAPS, everyItem, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { eventually } from "../support/calls/stream.js";
import { bet, coinsOf } from "../support/scenes/tables.js";

test("after kill -9 the clock makes each move exactly once, with no client connected", async () => {
  const first = await startProcess();
  const DATABASE_URL = first.databaseUrl;
  const ana = await first.signUp();
  // One deadline passes while the server is down, and the other after its start.
  const games = await Promise.all(
    [600, 900].map((turnSeconds) => start(ana, CRAPS, { turnSeconds, loadedDice: [3, 4] })),
  );
  const placed = await Promise.all(games.map((game) => bet(ana, game, "pass", 10)));
  await first.stop("SIGKILL");

  // Watched in the database, because a request could be what sets the clock off.
  const database = await openDatabase(DATABASE_URL);
  atEnd(() => database.close());
  const ids = games.map(({ id }) => id);
  const rollCounts = async () =>
    (await selectGames(database.reader, ids)).map(({ state }) => JSON.parse(state).game.play.rollCount);
  expect(await rollCounts()).toEqual([0, 0]);

  const second = await startProcess({ DATABASE_URL }, { aheadSeconds: 600 });
  await eventually(async () => expect(await rollCounts()).toEqual(expect.arrayContaining([0, 1])));
  await second.advance(300);
  await eventually(async () => expect(await rollCounts()).toEqual([1, 1]));
  await second.stop("SIGKILL");

  // A third start has nothing left to do. Its first sweep is queued before this write.
  const third = await startProcess({ DATABASE_URL }, { aheadSeconds: 900 });
  await ok(third.nobody.get("/readyz"));
  const again = third.as(ana.token);
  for (const [index, { path }] of games.entries()) {
    const rolls = (await everyItem(again, `${path}/events`)).filter(({ type }) => type === "rolled");
    expect(rolls).toMatchObject([{ dice: [3, 4] }]);
    expect(Date.parse(rolls[0].at)).toBeGreaterThanOrEqual(Date.parse(placed[index].game.deadline));
  }
  expect(await coinsOf(again)).toEqual([1020, 0]);
});
