import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { bet, coinsOf, gameOfStrangers, leaversIn } from "../../support/scenes/tables.js";

const app = await startApp();
const THREE = ["Ana", "Ben", "Cleo"];
const [POINT, SEVEN, CRAPS_ROLL] = [
  [2, 2],
  [3, 4],
  [1, 1],
];
const loaded = (...rolls) => ({ loadedDice: rolls.flat() });
const roll = (player, { path }) => ok(player.post(`${path}/rolls`));
const rollIn = ({ events }) => events.find(({ type }) => type === "rolled");

test("the shooter keeps the dice until a seven-out, and they go round the table", async () => {
  const dice = loaded(SEVEN, CRAPS_ROLL, POINT, POINT, POINT, SEVEN, POINT, SEVEN, POINT, SEVEN);
  const [game, ana, ben, cleo] = await gameOfStrangers(app, CRAPS, THREE, dice);
  for (const outcome of ["natural", "craps", "pointSet", "pointMade"])
    expect(rollIn(await roll(ana, game))).toMatchObject({ outcome, nextShooterId: ana.id });

  for (const [shooter, next] of [
    [ana, ben],
    [ben, cleo],
    [cleo, ana],
  ]) {
    const problem = await refused(next.post(`${game.path}/rolls`), 409, "not-your-turn");
    expect(problem).toMatchObject({ playerId: shooter.id, detail: `It is ${shooter.name}'s turn.` });
    await roll(shooter, game);
    const answer = await roll(shooter, game);
    expect([rollIn(answer).nextShooterId, answer.game.shooterId]).toEqual([next.id, next.id]);
    expect(rollIn(answer).text).toContain(`The dice pass to ${next.name}.`);
  }
});

test("a shooter who leaves hands the dice on with the point, and empty seats are skipped", async () => {
  const [game, ana, ben, cleo] = await gameOfStrangers(app, CRAPS, THREE, loaded(POINT, SEVEN));
  await roll(ana, game);
  await ok(ben.delete(`${game.path}/seats/me`));

  expect((await ok(ana.delete(`${game.path}/seats/me`))).game).toMatchObject({ shooterId: cleo.id, point: 4 });
  expect((await roll(cleo, game)).game).toMatchObject({ shooterId: cleo.id, point: null });
});

test("the first to join an empty table gets the dice", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const { path, shooterId } = await start(ana, CRAPS, { players: [], visibility: "public" });
  expect(shooterId).toBeNull();
  await refused(ana.post(`${path}/rolls`), 403, "forbidden");
  expect((await ok(ben.post(`${path}/seats`))).game.shooterId).toBe(ben.id);
});

test.each([
  ["the next seat, on a seven-out", 1, [POINT, SEVEN], 2],
  ["the shooter, on a come-out", 0, [CRAPS_ROLL], 1],
])("a roll that busts %s names who really gets the dice", async (_, bustIndex, rolls, nextIndex) => {
  const [game, ...players] = await gameOfStrangers(app, CRAPS, THREE, loaded(...rolls));
  await bet(players[bustIndex], game, "pass", 1000);

  let answer;
  while (answer?.game.rollCount !== rolls.length) answer = await roll(players[0], game);

  expect(leaversIn(answer.events)).toEqual([[players[bustIndex].id, "bust"]]);
  expect([rollIn(answer).nextShooterId, answer.game.shooterId]).toEqual([players[nextIndex].id, players[nextIndex].id]);
});

test("seats that go bust together all leave, and the game ends once", async () => {
  const body = { ...loaded(CRAPS_ROLL), rules: { minBet: 10 } };
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], body);
  for (const each of [ana, ben]) await bet(each, game, "pass", 991);

  const { events } = await roll(ana, game);

  expect(events.slice(2)).toMatchObject([
    { type: "left", playerId: ana.id, reason: "bust" },
    { type: "left", playerId: ben.id, reason: "bust" },
    { type: "ended", reason: "bust" },
  ]);
  expect(await coinsOf(ben)).toEqual([9, 0]);
});

test("ifRollCount lets other seats' bets by, and stops a bet that comes after the roll", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], loaded(POINT));
  const bets = [{ type: "place", number: 6, amount: 6 }];
  await bet(ana, game, "pass", 10);
  const { id } = (await ok(ben.post(`${game.path}/bets`, { bets, ifRollCount: 0 }))).events[0].bet;
  const rolled = await ok(ana.post(`${game.path}/rolls`, { ifRollCount: 0 }));

  for (const late of [
    () => ben.post(`${game.path}/bets`, { bets, ifRollCount: 0 }),
    () => ben.patch(`${game.path}/bets/${id}`, { amount: 12, ifRollCount: 0 }),
    () => ben.delete(`${game.path}/bets/${id}?ifRollCount=0`),
    () => ben.delete(`${game.path}/seats/me?ifRollCount=0`),
    () => ana.post(`${game.path}/rolls`, { ifRollCount: 0 }),
  ])
    expect((await refused(late(), 409, "stale-version")).version).toBe(rolled.game.version);
  expect(await ok(ana.get(game.path))).toEqual(rolled.game);
});

test("a manager of several seats says whose bet it is, and rolls for whoever has the dice", async () => {
  const ana = await app.signUp();
  const game = await start(ana, CRAPS, { players: [{ name: "Ben" }, { name: "Cleo" }], ...loaded(POINT) });
  const [ben, cleo] = game.seats.map(({ playerId }) => playerId);
  const bets = [{ type: "pass", amount: 10 }];

  for (const verb of ["bets", "rolls"])
    await refused(ana.post(`${game.path}/${verb}`, { bets }), 400, "invalid-request");
  await refused(ana.post(`${game.path}/rolls`, { bets, playerId: cleo }), 409, "not-your-turn");
  await refused(ana.post(`${game.path}/wagers`, { amount: 10, playerId: ben }), 409, "table-not-clear");
  expect((await ok(ana.post(`${game.path}/bets`, { bets, playerId: cleo }))).account.playerId).toBe(cleo);
  expect((await roll(ana, game)).account).toMatchObject({ playerId: ben, inPlay: 0 });
});
