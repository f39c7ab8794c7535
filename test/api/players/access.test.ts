// Every operation of the served OpenAPI document, as every kind of caller.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, start } from "../../support/calls/http.js";
import { connect } from "../../support/calls/stream.js";
import { accountOf, bet, withNewToken } from "../../support/scenes/tables.js";

const ROLES = ["nobody", "stranger", "watcher", "game token", "seat", "manager", "operator"];

// The statuses that those get, in that order. A manager hosts a private game, in which its player has the only seat
// and a token of its own. The game token is the manager's. The watcher has the watch key, and no token.
const ANYONE = "200 200 200 200 200 200 200";
const ANY_FULL_TOKEN = "401 200 401 403 200 200 200";
const ANY_PLAYER = "401 200 401 403 200 200 403";
const OWNER = "401 404 401 403 200 200 404";
const OWNER_OR_OPERATOR = "401 404 401 403 200 200 200";
const REMOVER = "401 404 401 403 204 204 204";
const READER = "404 404 200 200 200 200 404";
const PLAYER = "401 404 401 200 200 200 404";
const HOST = "401 404 401 403 403 200 404";
const MANAGER = "401 404 401 403 404 200 404";

const endGame = ({ manager, game }) => ok(manager.post(`${game.path}/end`));
const rollOnes = ({ manager, game }) => ok(manager.post(`${game.path}/rolls`));
const startSeason = async (scene) => (scene.season = await ok(scene.manager.post("/v1/seasons", { name: "Week 1" })));
const openOwnAccount = async (scene) => (scene.own = await ok(scene.manager.post("/v1/accounts")));
const FIELD = { bets: [{ type: "field", amount: 5 }] };
const betField = ({ manager, game }) => bet(manager, game, "field", 5);

const everyGame = (name) => ({
  [`create${name}Game`]: ["401 201 401 403 201 201 403"],
  [`list${name}Games`]: [ANY_PLAYER],
  [`get${name}Game`]: [READER],
  [`list${name}Events`]: [READER],
  [`stream${name}Game`]: [READER],
  [`join${name}Game`]: ["401 404 401 403 409 200 403"],
  [`listOwn${name}Seats`]: [PLAYER],
  [`leave${name}Game`]: ["401 404 401 403 200 200 404"],
  [`end${name}Game`]: [HOST],
  [`get${name}Leaderboard`]: [ANY_FULL_TOKEN],
});

/** By operationId: the statuses, and what the request needs in order to succeed. */
const ACCESS = {
  createPlayer: ["401 201 401 403 403 201 403", { body: { name: "Cleo", managed: true } }],
  importPlayers: ["401 200 401 403 403 200 403", { body: { players: [{ name: "Cleo" }] } }],
  listPlayers: [ANY_FULL_TOKEN],
  getPlayer: [OWNER_OR_OPERATOR],
  updatePlayer: [OWNER, { body: { name: "Benji" } }],
  deletePlayer: [REMOVER, { first: endGame }],
  streamAllGames: [ANY_PLAYER],

  createToken: ["401 404 401 403 201 201 201"],
  listTokens: [OWNER_OR_OPERATOR],
  getToken: [OWNER_OR_OPERATOR],
  revokeTokens: [REMOVER],
  revokeToken: [REMOVER],

  startSeason: ["401 201 401 403 403 201 201", { body: { name: "Week 2" } }],
  listSeasons: [ANY_FULL_TOKEN],
  getSeason: [MANAGER, { first: startSeason }],
  endSeason: [MANAGER, { first: startSeason }],

  createAccount: ["401 404 401 403 403 201 201", { body: ({ playerId }) => ({ playerId }) }],
  listAccounts: [OWNER_OR_OPERATOR, { query: ({ playerId }) => ({ playerId }) }],
  getAccount: [OWNER_OR_OPERATOR],
  listEntries: [OWNER_OR_OPERATOR],
  adjustAccount: ["401 404 401 403 403 200 200", { body: { amount: 5, note: "A gift" } }],
  transferCoins: [
    "401 404 401 403 404 200 200",
    { first: openOwnAccount, body: ({ own }) => ({ toAccountId: own.id, amount: 5 }) },
  ],
  getCoinLeaderboard: [ANY_PLAYER],

  getInvite: [ANY_FULL_TOKEN],

  ...everyGame("BeatThat"),
  playRound: [PLAYER],
  rollBeatThat: [PLAYER],
  arrange: [PLAYER, { first: rollOnes, body: { number: 11 } }],
  changeBeatThatRules: [HOST, { body: { rules: { dice: 3 } } }],
  getBeatThatOdds: [ANYONE, { query: { toBeat: 53 } }],

  ...everyGame("Craps"),
  wager: [PLAYER, { body: { amount: 5 } }],
  placeBets: [PLAYER, { body: FIELD }],
  rollCraps: [PLAYER],
  changeBet: [PLAYER, { first: betField, body: { amount: 10 } }],
  removeBet: [PLAYER, { first: betField }],
  listChoices: [PLAYER],
  listBetTypes: [ANYONE],
  simulateCraps: [
    ANY_FULL_TOKEN,
    { body: { strategy: { preset: "passLine", unit: 5 }, bankroll: 50, sessions: 1, rolls: 1 } },
  ],
  listStrategies: [ANY_FULL_TOKEN],

  getHealth: [ANYONE],
  getReadiness: [ANYONE],
  getMetrics: ["401 403 401 403 403 403 200"],
};

const app = await startApp();
const [manager, stranger] = [await app.signUp("Manager"), await app.signUp("Stranger")];
const { paths } = await ok(app.nobody.get("/openapi.json"));
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId }]) => ({ operationId, method, path })),
);
const isOfOneGame = ({ path }) => path.includes("/games/{id}");

async function setScene({ operationId, path }, visibility) {
  const [games, rules] = path.startsWith(BEAT_THAT) ? [BEAT_THAT, { arrange: "manual", stake: 1 }] : [CRAPS, {}];
  const game = await start(manager, games, { players: [{ name: "Ben" }], rules, visibility, loadedDice: [1, 1] });
  const { playerId } = game.seats[0];
  const [account, tablet, seat] = await Promise.all([
    accountOf(manager, playerId),
    withNewToken(app, manager, "me", { gameId: game.id }),
    withNewToken(app, manager, playerId),
  ]);
  const { nobody, operator } = app;
  const scene = {
    game,
    playerId,
    account,
    nobody,
    stranger,
    watcher: nobody,
    "game token": tablet,
    seat,
    manager,
    operator,
  };
  await ACCESS[operationId][1]?.first?.(scene);
  return scene;
}

async function statusOf(operation, scene, role) {
  const { game, playerId, account } = scene;
  const part = (name) => {
    const value = ACCESS[operation.operationId][1]?.[name];
    return typeof value === "function" ? value(scene) : value;
  };
  const id =
    { players: playerId, accounts: account.id, seasons: scene.season?.id }[operation.path.split("/")[2]] ?? game.id;
  const params = { id, playerId, code: game.inviteCode, betId: "bet_1", tokenId: scene.seat.tokenId };
  const watching = role === "watcher" && isOfOneGame(operation) ? { watchKey: game.watchKey } : {};
  const query = new URLSearchParams({ ...part("query"), ...watching });
  const path = `${operation.path.replaceAll(/\{(\w+)\}/gu, (_, name) => params[name])}?${query}`;

  if (!operation.path.endsWith("/stream")) return (await scene[role][operation.method](path, part("body"))).status;
  const response = await connect(scene[role], path);
  response.destroy();
  return response.statusCode;
}

test("the table has a row for each operation, and no other", () => {
  expect(new Set(operations.map(({ operationId }) => operationId))).toEqual(new Set(Object.keys(ACCESS)));
});

test.each(operations)("$operationId admits whom it should", async (operation) => {
  expect(ACCESS, "add a row for this operation").toHaveProperty(operation.operationId);
  const statuses = {};
  let scene;
  for (const role of ROLES) {
    scene ??= await setScene(operation, "private");
    statuses[role] = await statusOf(operation, scene, role);
    if (operation.method !== "get" && statuses[role] < 300) scene = undefined;
  }

  const expected = ACCESS[operation.operationId][0].split(" ").map(Number);
  expect(statuses).toEqual(Object.fromEntries(ROLES.map((role, index) => [role, expected[index]])));
});

test.each(operations.filter(isOfOneGame))(
  "a public game lets strangers only read and join, and the operator end it: $operationId",
  async (operation) => {
    const scene = await setScene(operation, "public");
    const isReading = ACCESS[operation.operationId][0] === READER;
    const isJoining = operation.operationId.startsWith("join");
    const isOwnSeats = operation.operationId.startsWith("listOwn");
    const isEnding = operation.operationId.startsWith("end");

    const statuses = [];
    for (const role of ["nobody", "stranger", "operator"]) statuses.push(await statusOf(operation, scene, role));

    const expected = [401, isJoining || isOwnSeats ? 200 : 403, isEnding || isOwnSeats ? 200 : 403];
    expect(statuses).toEqual(isReading ? [200, 200, 200] : expected);
  },
);
