import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { auditOf } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { openStream, range } from "../../support/calls/stream.js";
import {
  coinsOf,
  gameOfStrangers,
  leaversIn,
  manage,
  manageMany,
  typesOf,
  withNewToken,
} from "../../support/scenes/tables.js";

const app = await startApp();
const removed = (...players) => players.map(({ id }) => [id, "removed"]);

async function bring(manager, { path, inviteCode }, name) {
  const player = await manage(manager, name);
  await ok(manager.post(`${path}/seats`, { inviteCode, playerId: player.id }));
  return player;
}

test("a guest uses up only its own household's game tokens", async () => {
  const [game, ana, ben, dev] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben", "Dev"]);
  const cleo = await bring(ben, game, "Cleo");
  const token = (maker, id = "me") => maker.post(`/v1/players/${id}/tokens`, { gameId: game.id });
  await Promise.all(range(1, 50).flatMap(() => [ok(token(ben)), ok(token(ben, cleo.id))]));

  for (const id of ["me", cleo.id]) expect((await refused(token(ben, id), 422, "limit-exceeded")).max).toBe(100);
  for (const each of [ana, dev]) await token(each).expect(201);
});

test("a guest holds at most half the seats of a public game, and its host any number", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { visibility: "public", maxSeats: 5 });
  for (const name of ["Cleo", "Dev"]) await bring(ben, game, name);

  const { id: playerId } = await manage(ben, "Eli");
  expect((await refused(ben.post(`${game.path}/seats`, { playerId }), 422, "limit-exceeded")).max).toBe(3);
  await bring(ana, game, "Fay");
});

test("a guest's household has 40 seats in a game's life, and erasing gives none back", async () => {
  const [{ path, inviteCode }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"]);
  const ids = await manageMany(ben, 38);
  const erased = await bring(ben, { path }, "Cleo");
  await ok(ben.delete(`${path}/seats/${erased.id}`));
  await ok(ben.delete(`/v1/players/${erased.id}`));
  await Promise.all(ids.map((playerId) => ok(ben.post(`${path}/seats`, { playerId }))));
  await Promise.all(ids.map((playerId) => ok(ben.delete(`${path}/seats/${playerId}`))));

  const { id: playerId } = await manage(ben, "One too many");
  expect((await refused(ben.post(`${path}/seats`, { playerId }), 422, "limit-exceeded")).max).toBe(40);
  await ok(ben.post(`${path}/seats`, { playerId: ids[0] }));
  await ok((await app.signUp("Dev")).post(`${path}/seats`, { inviteCode }));
  await bring(ana, { path }, "Eli");
});

describe.each([BEAT_THAT, CRAPS])("removing a guest from %s", (games) => {
  test.each(["seated", "left", "never seated"])("removes its players too, when it is %s", async (was) => {
    const [game, ana] = await gameOfStrangers(app, games, ["Ana"]);
    const { path, inviteCode } = game;
    const ben = await app.signUp("Ben");
    if (was !== "never seated") await ok(ben.post(`${path}/seats`, { inviteCode }));
    const [cleo, dev] = [await bring(ben, game, "Cleo"), await bring(ben, game, "Dev")];
    await ok(ben.delete(`${path}/seats/${dev.id}`));
    if (was === "left") await ok(ben.delete(`${path}/seats/me`));
    const readers = [
      ben,
      await withNewToken(app, ben, dev.id),
      await withNewToken(app, ben, cleo.id, { gameId: game.id }),
    ];
    const streams = await Promise.all(readers.map((each) => openStream(each, `${path}/stream`)));

    const after = await ok(ana.delete(`${path}/seats/${ben.id}`));

    expect(leaversIn(after.events)).toEqual(removed(...(was === "never seated" ? [] : [ben]), cleo, dev));
    for (const each of readers) await refused(each.get(path), 404, "not-found");
    for (const stream of streams) {
      expect(await stream.closed).toBe(true);
      expect(JSON.stringify(stream.frames)).not.toContain(after.game.inviteCode);
    }
    for (const playerId of ["me", cleo.id, (await manage(ben, "Eli")).id])
      await refused(ben.post(`${path}/seats`, { inviteCode: after.game.inviteCode, playerId }), 403, "forbidden");
    await refused(ana.delete(`${path}/seats/${ben.id}`), 404, "not-found");
  });

  test("takes one managed player alone, unless withManager is set", async () => {
    const [game, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"]);
    const [cleo, dev] = [await bring(ben, game, "Cleo"), await bring(ben, game, "Dev")];
    const remove = (caller, { id }, query = {}) => caller.delete(`${game.path}/seats/${id}`).query(query);

    expect(leaversIn((await ok(remove(ana, cleo))).events)).toEqual(removed(cleo));
    await ok(ben.get(game.path));
    await refused(remove(ben, dev, { withManager: true }), 400, "invalid-request");
    await refused(remove(ben, ana, { withManager: true }), 403, "forbidden");
    expect(leaversIn((await ok(remove(ana, dev, { withManager: true }))).events)).toEqual(removed(ben, dev));
    await refused(ben.get(game.path), 404, "not-found");
  });

  test("never removes the host, even with its own manager", async () => {
    const teacher = await app.signUp("Teacher");
    const host = await withNewToken(app, teacher, (await manage(teacher, "Cleo")).id);
    const game = await start(host, games);
    const dev = await bring(teacher, game, "Dev");

    expect(leaversIn((await ok(host.delete(`${game.path}/seats/${teacher.id}`))).events)).toEqual(removed(dev));

    const { inviteCode } = await ok(host.get(game.path));
    await ok((await app.signUp()).post(`${game.path}/seats`, { inviteCode }));
    await ok(host.delete(`${game.path}/seats/me`));
    await ok(host.post(`${game.path}/seats`));
  });
});

test("a removal that plays out the last round ends the game once, after everyone has left", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], { rules: { rounds: 1, stake: 5 } });
  const cleo = await bring(ben, game, "Cleo");
  await ok(ana.post(`${game.path}/rolls`));

  const { events } = await ok(ana.delete(`${game.path}/seats/${ben.id}`));

  expect(leaversIn(events.slice(0, 2))).toEqual(removed(ben, cleo));
  expect(events.filter(({ type }) => type === "ended")).toEqual([expect.objectContaining({ reason: "finished" })]);
  expect(typesOf(events).at(-1)).toBe("ended");
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test("a removal that empties a table settles its riding bets, and leaves the guest out", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { players: [], loadedDice: [2, 2, 2, 2] });
  const cleo = await bring(ben, game, "Cleo");
  await ok(ben.post(`${game.path}/bets`, { playerId: cleo.id, bets: [{ type: "pass", amount: 10 }] }));
  await ok(ben.post(`${game.path}/rolls`));

  expect(typesOf((await ok(ana.delete(`${game.path}/seats/${ben.id}`))).events)).toEqual([
    "left",
    "left",
    "drawn",
    "rolled",
    "ended",
  ]);

  expect(await coinsOf(ben, cleo.id)).toEqual([1010, 0]);
  await refused(ben.get(game.path), 404, "not-found");
});
