import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, ok, refused, start } from "../../support/calls/http.js";
import { accountOf, coinsOf, gameOfStrangers, leaversIn, typesOf, wait } from "../../support/scenes/tables.js";

const app = await startApp();
const staked = (loadedDice, rules = {}) => ({ rules: { dice: 1, stake: 100, computer: false, ...rules }, loadedDice });
const netsOf = ({ seats }) => seats.map(({ net }) => net);

async function leaveWith(player, balance) {
  const account = await accountOf(player);
  const amount = balance - account.balance;
  await ok(app.operator.post(`/v1/accounts/${account.id}/adjustments`, { amount, note: "Spent elsewhere" }));
}

test("each seat pays as the round starts, the house pays for the computer, and the winner takes the pot", async () => {
  const body = staked([3, 6, 1], { computer: true });
  const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], body);

  expect((await ok(ana.post(`${path}/rolls`))).account).toMatchObject({ playerId: ana.id, balance: 900, inPlay: 100 });
  expect(await coinsOf(ben)).toEqual([900, 100]);
  const { game, account } = await ok(ben.post(`${path}/rolls`));

  expect(account).toMatchObject({ playerId: ben.id, balance: 1200, inPlay: 0 });
  expect(await coinsOf(ana)).toEqual([900, 0]);
  expect(netsOf(game)).toEqual([-100, 200, -100]);
});

test.each([
  ["share", [6, 6, 1], [2, 2, -5]],
  ["reroll", [6, 6, 1, 2, 2, 3, 4], [-5, 10, -5]],
])("with ties = %s, a pot of 15 is paid in whole coins", async (ties, loadedDice, nets) => {
  const ana = await app.signUp();
  const players = [{}, { name: "Ben" }, { name: "Cleo" }];
  const { path } = await start(ana, BEAT_THAT, { ...staked(loadedDice, { stake: 5, ties }), players });

  const { game } = await ok(ana.post(`${path}/rounds`));

  expect(netsOf(game)).toEqual(nets);
  const coins = await Promise.all(game.seats.map(({ playerId }) => coinsOf(ana, playerId)));
  expect(coins).toEqual(nets.map((net) => [1000 + net, 0]));
});

test("a game without a stake opens no account", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT);
  expect((await ok(ana.post(`${path}/rounds`))).account).toBeNull();
  expect(await accountOf(ana)).toBeUndefined();
});

test("a refused roll starts no round and takes no stake", async () => {
  const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], staked([]));
  expect((await refused(ben.post(`${path}/rolls`), 409, "not-your-turn")).playerId).toBe(ana.id);
  expect([(await ok(ana.get(path))).round, await coinsOf(ana)]).toEqual([null, [1000, 0]]);
});

test("who joins during a round pays nothing for it", async () => {
  const [{ path, inviteCode }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], staked([6, 1]));
  const cleo = await app.signUp("Cleo");
  await ok(ana.post(`${path}/rolls`));
  await ok(cleo.post(`${path}/seats`, { inviteCode }));

  expect(netsOf((await ok(ben.post(`${path}/rolls`))).game)).toEqual([100, -100, 0]);
  expect(await coinsOf(cleo)).toEqual([1000, 0]);
});

test("a seat that cannot pay as a round ends leaves as bust, and the last one ends the game", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT, staked([1, 6], { stake: 600, computer: true }));

  const { game, events, account } = await ok(ana.post(`${path}/rounds`));

  expect(typesOf(events).slice(-3)).toEqual(["roundEnded", "left", "ended"]);
  expect([leaversIn(events), game.endReason, account.balance]).toEqual([[[ana.id, "bust"]], "bust", 400]);
});

test.each(["rolls", "rounds"])("/%s sends off a seat that cannot pay, also if no round can follow", async (verb) => {
  const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], staked([]));
  await leaveWith(ben, 99);

  const { game, events } = await ok(ana.post(`${path}/${verb}`));

  expect([typesOf(events), leaversIn(events)]).toEqual([["left"], [[ben.id, "bust"]]]);
  expect([game.status, game.round, await coinsOf(ana)]).toEqual(["open", null, [1000, 0]]);
  await refused(ana.post(`${path}/${verb}`), 409, "too-few-players");

  await leaveWith(ben, 100);
  await ok(ben.post(`${path}/seats`));
  expect((await ok(ana.post(`${path}/${verb}`))).game.round.turn.playerId).toBe(ben.id);
});

test("the next seat can start the round when the first cannot pay", async () => {
  const [{ path }, ana, ben, cleo] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben", "Cleo"], staked([]));
  await leaveWith(ana, 0);

  const { game, events } = await ok(ben.post(`${path}/rolls`));

  expect([leaversIn(events), game.round.turn.playerId]).toEqual([[[ana.id, "bust"]], cleo.id]);
});

test("an absent seat risks one stake: the clock plays for it, and it leaves as idle", async () => {
  const body = staked([6, 1, 2, 6, 1]);
  const [{ path }, ana, ben, cleo] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben", "Cleo"], body);
  await ok(ana.post(`${path}/rolls`));
  await wait(app, 120);
  expect((await ok(ana.get(path))).seats[1].status).toBe("seated");

  const { events } = await ok(cleo.post(`${path}/rolls`));

  expect(leaversIn(events)).toEqual([[ben.id, "idle"]]);
  for (const each of [ana, cleo]) await ok(each.post(`${path}/rolls`));
  expect(await coinsOf(ben)).toEqual([900, 0]);
});

test("the last round ends the game as finished, whoever is bust", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT, staked([1, 6], { stake: 1000, computer: true, rounds: 1 }));
  const { game, events } = await ok(ana.post(`${path}/rounds`));
  expect([game.endReason, leaversIn(events)]).toEqual(["finished", []]);
});
