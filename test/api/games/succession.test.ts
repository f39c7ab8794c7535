import { describe, expect, test } from "vitest";
import { deletePlayer } from "../../../src/hall/players/erasing.js";
import { authenticate } from "../../../src/hall/players/tokens.js";
import { startApp } from "../../support/servers/app.js";
import { auditOf } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { eventually, openStream, range } from "../../support/calls/stream.js";
import { gameOfStrangers, manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();

describe.each([BEAT_THAT, CRAPS])("when a host of %s is erased", (games) => {
  test("the longest-seated player takes over, and earlier answers replay as they were", async () => {
    const [{ id, path, inviteCode }, ana, ben, cleo] = await gameOfStrangers(app, games, ["Ana", "Ben", "Cleo"], {
      players: [],
      externalId: "friday",
    });
    const own = await start(cleo, games, { externalId: "friday" });
    await ok(ben.delete(`${path}/seats/me`));
    const rejoin = () => ok(ben.post(`${path}/seats`, { inviteCode }).set("Idempotency-Key", "rejoin"));
    const rejoined = await rejoin();
    const stream = await openStream(ben, `${path}/stream`);

    await ana.delete("/v1/players/me").expect(204);

    expect(await ok(ben.get(path))).toMatchObject({ status: "open", hostId: cleo.id, externalId: null });
    await stream.reach(rejoined.game.version + 1);
    expect(stream.events.at(-1)).toMatchObject({
      type: "hostChanged",
      playerId: cleo.id,
      text: "Cleo is now the host.",
    });
    expect(await rejoin()).toEqual(rejoined);
    await ok(cleo.delete(`${path}/seats/me`));
    expect((await everyItem(cleo, games)).map((game) => game.id)).toEqual([own.id, id]);
    await refused(ben.post(`${path}/end`), 403, "forbidden");
    await ok(cleo.post(`${path}/end`));
    expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
  });

  test("its empty games end and leave the lobby, as do those of its players", async () => {
    const ana = await app.signUp();
    const ben = await withNewToken(app, ana, (await manage(ana, "Ben")).id);
    const hosts = [ben, ...range(1, 110).map(() => ana)];
    const [{ path }] = await Promise.all(
      hosts.map((host) => start(host, games, { players: [], visibility: "public" })),
    );

    await ok(ana.delete("/v1/players/me"));

    expect((await ok(app.nobody.get(games).query({ visibility: "public" }))).data).toEqual([]);
    expect(await ok(app.nobody.get(path))).toMatchObject({ status: "ended", endReason: "quit" });
  });
});

test("a managed player without a token can take over, and its manager then ends the game", async () => {
  const [{ path, inviteCode }, ana] = await gameOfStrangers(app, CRAPS, ["Ana"], { players: [] });
  const ben = await app.signUp("Ben");
  const { id: playerId } = await manage(ben, "Cleo");
  await ok(ben.post(`${path}/seats`, { inviteCode, playerId }));

  await ok(ana.delete("/v1/players/me"));

  expect((await ok(ben.post(`${path}/end`))).game).toMatchObject({ hostId: playerId, status: "ended" });
});

test("a start finds the games that were left without a host", async () => {
  const before = await startApp();
  const [{ path }, ana, ben] = await gameOfStrangers(before, CRAPS, ["Ana", "Ben"], { players: [] });
  const empty = await start(ana, BEAT_THAT, { players: [], visibility: "public" });
  // The erasure alone, as a crash or 0.1.0 would leave it.
  await deletePlayer(before.hall, { caller: await authenticate(before.hall, ana.token) }, "me");
  expect((await ok(ben.get(path))).hostId).toBe(ana.id);
  await before.close();

  const after = await startApp({ DATABASE_URL: before.databaseUrl });

  await eventually(async () => {
    expect((await ok(after.as(ben.token).get(path))).hostId).toBe(ben.id);
    expect((await ok(after.nobody.get(empty.path))).status).toBe("ended");
  });
});
