// Nobody gains by leaving, ending, removing or stalling, and nobody can spend or freeze another's coins.
import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { accountOf, bet, coinsOf, gameOfStrangers, wait } from "../../support/scenes/tables.js";

const app = await startApp();

/** What Ana, the host, or Ben might do to get away from what is on the table. */
const ESCAPES = {
  "nobody moves": async () => {},
  "Ana leaves": (path, ana) => ok(ana.delete(`${path}/seats/me`)),
  "Ben leaves": (path, _, ben) => ok(ben.delete(`${path}/seats/me`)),
  "Ben leaves and comes back": async (path, _, ben) => {
    await ok(ben.delete(`${path}/seats/me`));
    await ok(ben.post(`${path}/seats`));
  },
  "both leave": async (path, ...players) => {
    for (const player of players) await ok(player.delete(`${path}/seats/me`));
  },
  "Ana removes Ben": (path, ana, ben) => ok(ana.delete(`${path}/seats/${ben.id}`)),
  "Ana ends the game": (path, ana) => ok(ana.post(`${path}/end`)),
};

/** Both players' coins, once the clock has played whatever the escape left open. */
async function coinsAfter(escape, { path }, ana, ben) {
  await escape(path, ana, ben);
  for (let turn = 0; turn < 5 && (await ok(ana.get(path))).deadline !== null; turn++) await wait(app, 120);
  return [...(await coinsOf(ana)), ...(await coinsOf(ben))];
}

describe.each(Object.entries(ESCAPES))("the dice decide the same when %s", (_, escape) => {
  test.each([
    ["Ana", [1, 2, 1, 1], 1100, 900],
    ["Ben", [1, 2, 5, 6], 900, 1100],
  ])("in a staked round that %s wins", async (_winner, loadedDice, anaHas, benHas) => {
    const body = { rules: { stake: 100, computer: false, arrange: "manual" }, loadedDice };
    const [game, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], body);
    await ok(ana.post(`${game.path}/rolls`));

    expect(await coinsAfter(escape, game, ana, ben)).toEqual([anaHas, 0, benHas, 0]);
  });

  test.each([
    ["made", [1, 3], 900, 1100],
    ["missed", [3, 4], 1100, 900],
  ])("at a craps table whose point is %s", async (_outcome, last, anaHas, benHas) => {
    const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { loadedDice: [2, 2, 4, 5, ...last] });
    await bet(ana, game, "dontPass", 100);
    await bet(ben, game, "pass", 100);
    await ok(ana.post(`${game.path}/rolls`));

    expect(await coinsAfter(escape, game, ana, ben)).toEqual([anaHas, 0, benHas, 0]);
  });
});

test("a seat that leaves gets back what is undecided, and the rest rides", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { loadedDice: [2, 2, 4, 5, 3, 4] });
  const place = (...bets) => ok(ben.post(`${game.path}/bets`, { bets: bets.map((each) => ({ amount: 20, ...each })) }));
  await place({ type: "pass" }, { type: "small" });
  await ok(ana.post(`${game.path}/rolls`));
  await place({ type: "come" }, { type: "dontCome" });
  await ok(ana.post(`${game.path}/rolls`));
  await place({ type: "put", number: 6 }, { type: "passOdds" }, { type: "come" }, { type: "buy", number: 10 });

  const left = await ok(ben.delete(`${game.path}/seats/me`));

  const returned = left.events.filter(({ type }) => type === "betRemoved").map((event) => event.bet.type);
  expect(returned).toEqual(["passOdds", "come", "buy"]);
  expect(left.game.bets.map(({ type }) => type)).toEqual(["pass", "small", "come", "dontCome", "put"]);
  expect(left.account).toMatchObject({ balance: 900, inPlay: 100 });
  await refused(ben.delete(`${game.path}/bets/${left.game.bets[3].id}`), 403, "forbidden");
  expect((await ok(ana.post(`${game.path}/rolls`))).game.seats[1]).toMatchObject({ status: "left", net: -60 });
  expect(await coinsOf(ben)).toEqual([940, 0]);
});

test.each([
  [CRAPS, {}],
  [BEAT_THAT, { stake: 10 }],
])("in %s coins on the table cannot be moved to another account by rejoining", async (games, rules) => {
  const [game, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], { rules, loadedDice: [2, 2, 2, 2] });
  if (games === CRAPS) await bet(ana, game, "pass", 10);
  await ok(ana.post(`${game.path}/rolls`));
  const { id: accountId } = await ok(ana.post("/v1/accounts"));
  await ok(ana.delete(`${game.path}/seats/me`));

  await refused(ana.post(`${game.path}/seats`, { accountId }), 409, "bet-locked");
  await ok(ben.post(`${game.path}/rolls`));
  expect((await ok(ana.post(`${game.path}/seats`, { accountId }))).account).toMatchObject({
    id: accountId,
    version: 1,
  });
  expect((await accountOf(ana)).inPlay).toBe(0);
});

test("a stalling shooter cannot hold the clock back by betting, or by seating others", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], { turnSeconds: 1000, loadedDice: [3, 4] });
  const { deadline } = (await bet(ben, game, "pass", 100)).game;
  await wait(app, 500);

  const { id } = (await bet(ana, game, "field", 1)).events[0].bet;
  await ok(ana.delete(`${game.path}/bets/${id}`));
  const { game: after } = await ok(
    (await app.signUp("Cleo")).post(`${game.path}/seats`, { inviteCode: game.inviteCode }),
  );

  expect(after.deadline).toBe(deadline);
  await wait(app, 500);
  expect(await coinsOf(ben)).toEqual([1100, 0]);
});

test("not even the host can bet, change a bet or take a seat with another's coins", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);
  const { path } = game;
  const { id } = (await bet(ben, game, "field", 10)).events[0].bet;
  const before = await accountOf(ben);
  const bets = [{ type: "field", amount: 10 }];

  for (const attempt of [
    () => ana.post(`${path}/bets`, { bets, playerId: ben.id }),
    () => ana.post(`${path}/rolls`, { bets, playerId: ben.id }),
    () => ana.patch(`${path}/bets/${id}`, { amount: 500 }),
    () => ana.delete(`${path}/bets/${id}`),
    () => ana.get(`${path}/choices?playerId=${ben.id}`),
  ])
    await refused(attempt(), 403, "forbidden");
  const empty = await start(ana, CRAPS, { players: [] });
  await refused(ana.post(`${empty.path}/seats`, { accountId: before.id }), 404, "not-found");
  await refused(ana.post(CRAPS, { players: [{ accountId: before.id }] }), 404, "not-found");
  expect(await accountOf(ben)).toEqual(before);

  const removal = await ana.delete(`${path}/seats/${ben.id}`);
  expect(removal.body.account.playerId).toBe(ana.id);
  expect(removal.text).not.toContain(before.id);
});

test("a manager cannot seat a player with the manager's own account", async () => {
  const ana = await app.signUp();
  const { id: accountId } = await ok(ana.post("/v1/accounts"));
  const { seats } = await start(ana, BEAT_THAT, { players: [{ name: "Ben" }] });
  await refused(ana.post(CRAPS, { players: [{ playerId: seats[0].playerId, accountId }] }), 404, "not-found");
  expect((await ok(ana.get(CRAPS))).data).toEqual([]);
});
