// One request for each operation, and several for those that can be asked in costlier ways.
import { FIELD_BET, newPlayer, OPERATOR_KEY } from "./servers.mjs";

const CRAPS = "/v1/craps/games";
const BEAT_THAT = "/v1/beat-that/games";
const THIRTY_BETS = ["place", "buy", "placeToLose", "lay"]
  .flatMap((type) => [4, 5, 6, 8, 9, 10].map((number) => ({ type, number })))
  .concat(
    [4, 6, 8, 10].map((number) => ({ type: "hardway", number })),
    { type: "big6", number: null },
    { type: "big8", number: null },
  )
  .map((spot) => ({ ...spot, amount: 20 }));

/** The same list, from far down. */
async function deep(server, path, token, limit) {
  const cursors = [];
  for (let cursor = ""; cursor !== null;) {
    ({ nextCursor: cursor } = await server.call(
      "GET",
      `${path}&limit=${limit}${cursor && `&cursor=${cursor}`}`,
      token,
    ));
    cursors.push(cursor);
  }
  return `${path}&cursor=${cursors[Math.max(0, Math.floor(cursors.length * 0.9) - 3)]}`;
}

export async function fullTableFor({ call }, token) {
  const players = Array.from({ length: 14 }, (_, index) => ({ name: `Seat ${index}` }));
  const { id, seats } = await call("POST", CRAPS, token, { players });
  const full = `${CRAPS}/${id}`;
  for (const { playerId } of seats) {
    const [account] = (await call("GET", `/v1/accounts?playerId=${playerId}`, token)).data;
    await call("POST", `/v1/accounts/${account.id}/adjustments`, token, {
      amount: 1_000_000,
      note: "For a full table",
    });
  }
  /** Tops the table up to thirty bets for each of its fourteen seats. */
  async function topUp() {
    const { bets: open } = await call("GET", full, token);
    for (const { playerId } of seats) {
      const bets = THIRTY_BETS.filter(
        ({ type, number }) =>
          !open.some((bet) => bet.playerId === playerId && bet.type === type && bet.number === number),
      );
      if (bets.length > 0) await call("POST", `${full}/bets`, token, { playerId, bets });
    }
  }
  return { full, seats, topUp };
}

/** Each request is `[method, path, token, body]`, or a function that prepares one afresh. Its name starts with its operationId. */
export async function requestsFor(server, filled) {
  const { token: manager, accountId, longGame, pupilId, seasonId, publicSeasonId, size } = filled;
  const { call } = server;
  const me = await newPlayer(server);
  const { token } = me;
  const start = async (games, body, host = token) => `${games}/${(await call("POST", games, host, body)).id}`;
  const { version, inviteCode } = await call("GET", longGame, manager);
  const pupilAccount = await call("POST", "/v1/accounts", manager, { playerId: pupilId });
  const newPupil = async () => (await call("POST", "/v1/players", manager, { name: "New", managed: true })).id;
  const newBet = async () =>
    `${me.craps}/bets/${(await call("POST", `${me.craps}/bets`, token, FIELD_BET)).events[0].bet.id}`;
  const [clearTable, manual] = [await start(CRAPS), await start(BEAT_THAT, { rules: { dice: 1, arrange: "manual" } })];

  const { full, seats, topUp } = await fullTableFor(server, token);
  const atFullTable = (request) => async () => {
    await topUp();
    return request;
  };

  const lists = {
    listPlayers: "/v1/players?",
    "listBeatThatGames (a manager's)": `${BEAT_THAT}?status=open`,
    "listCrapsGames (the lobby)": `${CRAPS}?visibility=public`,
    getCrapsLeaderboard: "/v1/leaderboards/craps?",
    "getCrapsLeaderboard (managed)": "/v1/leaderboards/craps?scope=managed",
    getBeatThatLeaderboard: "/v1/leaderboards/beat-that?",
    "getBeatThatLeaderboard (managed)": "/v1/leaderboards/beat-that?scope=managed",
    "getBeatThatLeaderboard (a season)": `/v1/leaderboards/beat-that?season=${seasonId}`,
    "getCrapsLeaderboard (the operator's season)": `/v1/leaderboards/craps?season=${publicSeasonId}`,
    getCoinLeaderboard: "/v1/leaderboards/coins?",
    "listBeatThatGames (managed)": `${BEAT_THAT}?scope=managed`,
    listEntries: `/v1/accounts/${accountId}/entries?`,
  };
  const requests = {};
  for (const [name, path] of Object.entries(lists)) {
    requests[name] = ["GET", path, manager];
    requests[`${name} (deep)`] = ["GET", await deep(server, path, manager, size === "small" ? 25 : 500), manager];
  }

  for (const [name, games, own] of [
    ["BeatThat", BEAT_THAT, me.beatThat],
    ["Craps", CRAPS, me.craps],
  ]) {
    const ended = await start(games);
    await call("POST", `${ended}/end`, token);
    Object.assign(requests, {
      [`create${name}Game`]: () => ["POST", games, manager, { externalId: crypto.randomUUID() }],
      [`get${name}Game`]: ["GET", own, token],
      [`join${name}Game`]: async () => ["POST", `${await start(games, { players: [] })}/seats`, token],
      [`leave${name}Game`]: async () => ["DELETE", `${await start(games)}/seats/me`, token],
      [`end${name}Game`]: async () => ["POST", `${await start(games)}/end`, token],
      [`listOwn${name}Seats`]: ["GET", `${ended}/own-seats`, token],
      [`list${name}Events`]: ["GET", `${ended}/events`, token],
      [`stream${name}Game`]: ["GET", `${ended}/stream`, token],
    });
  }

  const newSeason = async () => (await call("POST", "/v1/seasons", manager, { name: "New", group: "Other" })).id;
  const newToken = async () => (await call("POST", "/v1/players/me/tokens", manager)).token;
  const roster = (name) => ({
    players: Array.from({ length: 400 }, (_, index) => ({
      name: `${name} ${index}`,
      externalId: `pupil-${100 + index}`,
    })),
  });

  return Object.assign(requests, {
    "importPlayers (400 renamed)": () => ["POST", "/v1/players/imports", manager, roster(crypto.randomUUID())],
    "listPlayers (the operator's)": ["GET", "/v1/players", OPERATOR_KEY],
    "listPlayers (the operator's, a group)": ["GET", "/v1/players?group=Class", OPERATOR_KEY],
    listTokens: ["GET", "/v1/players/me/tokens", manager],
    getToken: ["GET", "/v1/players/me/tokens/current", manager],
    revokeToken: async () => ["DELETE", "/v1/players/me/tokens/current", await newToken()],
    startSeason: ["POST", "/v1/seasons", manager, { name: "New", group: "Other" }],
    listSeasons: ["GET", "/v1/seasons", manager],
    getSeason: ["GET", `/v1/seasons/${seasonId}`, manager],
    endSeason: async () => ["POST", `/v1/seasons/${await newSeason()}/end`, manager],
    transferCoins: [
      "POST",
      `/v1/accounts/${accountId}/transfers`,
      manager,
      { toAccountId: pupilAccount.id, amount: 1 },
    ],
    "getCoinLeaderboard (a group)": ["GET", "/v1/leaderboards/coins?group=Class", manager],
    "getCoinLeaderboard (a low rank)": ["GET", `/v1/leaderboards/coins?playerId=${pupilId}`, manager],
    "getCrapsLeaderboard (the last rank)": ["GET", "/v1/leaderboards/craps?playerId=me", manager],
    "listBeatThatGames (a class's)": ["GET", `${BEAT_THAT}?group=Class`, manager],
    "listBeatThatGames (a tenth of the players')": ["GET", `${BEAT_THAT}?group=Group 3`, manager],
    "streamAllGames (opening it)": ["HEAD", "/v1/stream", manager],
    createPlayer: ["POST", "/v1/players", OPERATOR_KEY, { name: "New" }],
    "createPlayer (managed)": () => [
      "POST",
      "/v1/players",
      manager,
      { name: "New", managed: true, externalId: crypto.randomUUID() },
    ],
    "listPlayers (a group)": ["GET", "/v1/players?group=Group 3", manager],
    "listPlayers (an externalId)": ["GET", "/v1/players?externalId=pupil-321", manager],
    getPlayer: ["GET", "/v1/players/me", manager],
    updatePlayer: () => [
      "PATCH",
      `/v1/players/${pupilId}`,
      manager,
      { name: crypto.randomUUID(), group: crypto.randomUUID() },
    ],
    deletePlayer: async () => ["DELETE", `/v1/players/${await newPupil()}`, manager],
    createToken: async () => ["POST", `/v1/players/${await newPupil()}/tokens`, manager],
    revokeTokens: ["DELETE", `/v1/players/${pupilId}/tokens`, manager],
    createAccount: async () => ["POST", "/v1/accounts", manager, { playerId: await newPupil() }],
    listAccounts: ["GET", "/v1/accounts", manager],
    "listAccounts (the operator's)": ["GET", "/v1/accounts", OPERATOR_KEY],
    getAccount: ["GET", `/v1/accounts/${accountId}`, manager],
    adjustAccount: ["POST", `/v1/accounts/${pupilAccount.id}/adjustments`, manager, { amount: 1, note: "Daily" }],
    getInvite: ["GET", `/v1/invites/${inviteCode}`, token],
    "getBeatThatLeaderboard (a group)": ["GET", "/v1/leaderboards/beat-that?scope=managed&group=Group 3", manager],
    "listBeatThatGames (an externalId)": ["GET", `${BEAT_THAT}?externalId=game-7`, manager],
    "listBeatThatGames (a pupil's)": ["GET", `${BEAT_THAT}?playerId=${pupilId}`, manager],
    "listBeatThatGames (none match)": ["GET", `${BEAT_THAT}?status=ended`, manager],
    "listCrapsEvents (a long game's last)": ["GET", `${longGame}/events?after=${version - 50}`, manager],
    playRound: ["POST", `${me.beatThat}/rounds`, token],
    rollBeatThat: ["POST", `${me.beatThat}/rolls`, token],
    arrange: async () => [
      "POST",
      `${manual}/arrangements`,
      token,
      { number: (await call("POST", `${manual}/rolls`, token)).events.at(-1).dice[0] },
    ],
    changeBeatThatRules: ["PATCH", me.beatThat, token, { rules: { goal: "lowest" } }],
    "getBeatThatOdds (ten nine-sided dice)": ["GET", "/v1/beat-that/odds?dice=10&sides=9&toBeat=9876543211"],
    wager: ["POST", `${clearTable}/wagers`, token, { amount: 1 }],
    placeBets: ["POST", `${me.craps}/bets`, token, FIELD_BET],
    rollCraps: ["POST", `${me.craps}/rolls`, token, FIELD_BET],
    "rollCraps (a long game)": ["POST", `${longGame}/rolls`, manager, FIELD_BET],
    changeBet: async () => ["PATCH", await newBet(), token, { amount: 9 }],
    removeBet: async () => ["DELETE", await newBet(), token],
    listChoices: ["GET", `${me.craps}/choices`, token],
    listBetTypes: ["GET", "/v1/craps/bet-types"],
    "getCrapsGame (full table)": atFullTable(["GET", full, token]),
    "listChoices (full table)": atFullTable(["GET", `${full}/choices?playerId=${seats[13].playerId}`, token]),
    "placeBets (full table)": atFullTable([
      "POST",
      `${full}/bets`,
      token,
      { ...FIELD_BET, playerId: seats[13].playerId },
    ]),
    "rollCraps (full table)": atFullTable(["POST", `${full}/rolls`, token]),
    listStrategies: ["GET", "/v1/craps/strategies", token],
    "simulateCraps (10,000 rolls)": [
      "POST",
      "/v1/craps/simulations",
      token,
      { strategy: { preset: "passLine", unit: 5 }, bankroll: 1000, sessions: 100, rolls: 100 },
    ],
    getHealth: ["GET", "/healthz"],
    getReadiness: ["GET", "/readyz"],
    getMetrics: ["GET", "/metrics", OPERATOR_KEY],
  });
}
