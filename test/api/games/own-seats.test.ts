import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { bet, gameOfStrangers, leaversIn, manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();

async function withChild(games, body?) {
  const [game, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], body);
  const cleo = await manage(ben, "Cleo");
  await ok(ben.post(`${game.path}/seats`, { playerId: cleo.id }));
  return { game, ana, ben, cleo };
}

test("each caller sees the accounts of its own seats and no others, also after leaving", async () => {
  const { game, ana, ben, cleo } = await withChild(CRAPS, { visibility: "public" });
  const own = (caller) => ok(caller.get(`${game.path}/own-seats`));
  await bet(ana, game, "field", 5);
  await ok(ben.delete(`${game.path}/seats/me`));

  expect(await own(ana)).toMatchObject({
    isHost: true,
    data: [{ playerId: ana.id, account: { balance: 995, inPlay: 5 } }],
  });
  expect(await own(ben)).toMatchObject({
    isHost: false,
    data: [{ account: { playerId: ben.id } }, { account: { playerId: cleo.id } }],
  });
  expect(await own(await app.signUp())).toEqual({ isHost: false, data: [] });
  expect(await own(await withNewToken(app, ana, "me", { gameId: game.id }))).toMatchObject({
    isHost: false,
    data: [{ playerId: ana.id }],
  });
  const elsewhere = await withNewToken(app, ana, "me", { gameId: (await start(ana, CRAPS)).id });
  expect((await own(elsewhere)).data).toEqual([]);
});

test("a seat that plays for points has no account", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT);
  expect((await ok(ana.get(`${path}/own-seats`))).data).toEqual([{ playerId: ana.id, account: null }]);
});

test("withManaged takes the caller's players along, and is for nobody else's seat", async () => {
  const { game, ana, ben, cleo } = await withChild(BEAT_THAT);
  const leave = (caller, id) => caller.delete(`${game.path}/seats/${id}?withManaged=true`);
  await refused(leave(ana, ben.id), 400, "invalid-request");
  await refused(leave(await withNewToken(app, ben, "me", { gameId: game.id }), "me"), 403, "forbidden");

  expect(leaversIn((await ok(leave(ben, "me"))).events)).toEqual([
    [ben.id, "quit"],
    [cleo.id, "quit"],
  ]);
  await refused(leave(ben, "me"), 404, "not-found");
  const { game: after } = await ok(ana.post(`${game.path}/rounds`));
  expect(after.round.playerIds).toEqual([ana.id, "computer"]);
});

test("a side bet says what it still needs, and every bet whether it works on a come-out", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, CRAPS, { loadedDice: [2, 2] });
  const spots = [{ type: "small" }, { type: "repeater", number: 4 }, { type: "fire" }, { type: "place", number: 6 }];
  const { game } = await ok(ana.post(`${path}/rolls`, { bets: spots.map((spot) => ({ ...spot, amount: 6 })) }));
  expect(game.bets.map(({ needs, worksOnComeOut }) => [needs, worksOnComeOut])).toEqual([
    [[2, 3, 5, 6], true],
    [[4, 4, 4], true],
    [null, true],
    [null, false],
  ]);
});
