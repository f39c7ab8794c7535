import { expect, test } from "vitest";
import { pruneExpired } from "../../../src/hall/upkeep/background-jobs.js";
import { startApp } from "../../support/servers/app.js";
import { ok, refused } from "../../support/calls/http.js";
import { roll, seatPlayer, sendRoll } from "../../support/calls/load.js";
import { eventually, range } from "../../support/calls/stream.js";

const HOUR = 3600;

async function rowsKept({ hall }) {
  const { storedAnswer, formerName } = hall.store.reader.prisma;
  return { answers: await storedAnswer.count(), names: await formerName.count() };
}

test("a key holds for 24 hours, and is then free for any request, pruned or not", async () => {
  const app = await startApp();
  const table = await seatPlayer(app);
  const rename = () => table.player.patch("/v1/players/me", { name: "Bo" }).set("Idempotency-Key", "roll-1");
  const first = await roll(app, table);
  await roll(app, table);

  app.advance(24 * HOUR - 120);
  await pruneExpired(app.hall);
  expect(await ok(sendRoll(app, table, 0))).toEqual(first);
  await refused(rename(), 422, "idempotency-key-reused");

  app.advance(120);
  const again = await sendRoll(app, table, 0);
  expect(again.headers).not.toHaveProperty("idempotent-replayed");
  expect(again.body.game.rollCount).toBe(3);
  await pruneExpired(app.hall);
  expect(await ok(rename())).toMatchObject({ name: "Bo" });
  expect(await ok(sendRoll(app, table, 0))).toEqual(again.body);
});

test("a server prunes expired answers and former names by itself, however many, and keeps the rest", async () => {
  const app = await startApp();
  app.advance(-25 * HOUR);
  const table = await seatPlayer(app);
  await ok(table.player.patch("/v1/players/me", { name: "Bo" }).set("Idempotency-Key", "rename"));
  await app.hall.store.queue.submit({}, async (batch) => {
    for (const index of range(1, 1200))
      batch.saveAnswer({ id: `old-${index}`, fingerprint: "", expiresMs: Date.now() - 1000, json: () => "{}" });
  });
  expect(await rowsKept(app)).toEqual({ answers: 1201, names: 1 });

  app.advance(23 * HOUR);
  const kept = await roll(app, table);
  await app.close();

  const today = await startApp({ DATABASE_URL: app.databaseUrl });
  await eventually(async () => expect(await rowsKept(today)).toEqual({ answers: 1, names: 0 }));
  expect(await ok(sendRoll(today, table, 0))).toEqual(kept);
});
