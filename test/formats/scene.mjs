// Leaves a server with everything half done, and notes what it answered.

const BEAT_THAT = "/v1/beat-that/games";
const CRAPS = "/v1/craps/games";

/** Calls a server. `writes` collects each request that had an Idempotency-Key, and `reads` each GET, with its answer. */
function recorderFor(url) {
  const noted = { writes: [], reads: [] };
  async function call(token, method, path, body, key) {
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { "idempotency-key": key }),
    };
    const response = await fetch(url + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
    const text = await response.text();
    return { token, method, path, body, key, status: response.status, answer: text === "" ? {} : JSON.parse(text) };
  }
  async function succeed(...request) {
    const exchange = await call(...request);
    if (exchange.status >= 300) throw new Error(JSON.stringify(exchange));
    return exchange;
  }
  return {
    noted,
    unkeyed: async (token, path, body) => (await succeed(token, "POST", path, body)).answer,
    write: async (token, method, path, body) => {
      const exchange = await succeed(token, method, path, body, `key-${noted.writes.length + 1}`);
      noted.writes.push(exchange);
      return exchange.answer;
    },
    async read(token, path) {
      noted.reads.push(await call(token, "GET", path));
      return noted.reads.at(-1).answer;
    },
    /** An erasure changes what a repeat answers, so each write's answer is taken again at the end. */
    async repeatWrites() {
      for (const [index, { token, method, path, body, key }] of noted.writes.entries())
        noted.writes[index] = await succeed(token, method, path, body, key);
    },
  };
}

/** A table with a point, odds, a travelled come bet, a called bet, a commission and three side bets under way. */
async function openTable({ write }, ana, ben) {
  const { id, inviteCode } = await write(ana, "POST", CRAPS, {
    name: "Friday night",
    externalId: "table-1",
    visibility: "public",
    turnSeconds: 3600,
    rules: { odds: 2, minBet: 2, field12: 2 },
    // The point 6, a 4 for the come bet, and then for whoever plays on: the point, another, and a seven-out.
    loadedDice: [2, 4, 1, 3, 3, 3, 4, 5, 3, 4],
  });
  const path = `${CRAPS}/${id}`;
  const bet = (token, ...bets) => write(token, "POST", `${path}/bets`, { bets });
  await write(ben, "POST", `${path}/seats`, { inviteCode, ifRollCount: 0 });
  await bet(ana, { amount: 10, type: "pass" }, { type: "fire", amount: 5 }, { type: "small", amount: 5 });
  await bet(ben, { type: "dontPass", amount: 20 }, { type: "repeater", number: 4, amount: 2 });
  await write(ana, "POST", `${path}/rolls`, { bets: [{ type: "hop", faces: [4, 2], amount: 2 }] });
  await bet(ana, { type: "passOdds", amount: 20 }, { type: "come", amount: 10 });
  await bet(ben, { type: "dontPassOdds", amount: 24 }, { type: "buy", number: 10, amount: 40, call: "on" });
  await write(ana, "POST", `${path}/rolls`);
  const { events } = await bet(ana, { type: "place", number: 8, amount: 12 }, { type: "big6", amount: 5 });
  await write(ana, "PATCH", `${path}/bets/${events[0].bet.id}`, { call: "off", amount: 18 });
  await write(ana, "DELETE", `${path}/bets/${events[1].bet.id}?ifRollCount=2&clientSeed=waiting`);
  return path;
}

/** A staked game in its second round, whose first player has rolled and must now arrange. */
async function waitingRound({ write }, ana, cleo) {
  const { id } = await write(ana, "POST", BEAT_THAT, {
    players: [{}, { playerId: cleo.id }, { name: " Dev " }],
    rules: { stake: 7, dice: 3, arrange: "manual", ties: "reroll" },
  });
  const path = `${BEAT_THAT}/${id}`;
  for (let { game } = await write(ana, "POST", `${path}/rolls`); game.round.turn;) {
    const { awaiting } = game.round.turn;
    const number = Number(game.round.turns.at(-1).dice.join(""));
    ({ game } = await (awaiting === "roll"
      ? write(ana, "POST", `${path}/rolls`, { clientSeed: "mine" })
      : write(ana, "POST", `${path}/arrangements`, { number })));
  }
  await write(ana, "PATCH", path, { rules: { goal: "lowest", dice: 2 } });
  await write(ana, "POST", `${path}/rounds`, {});
  return path;
}

/** Fair wagers at a table that stays open, and a game that ends after the host has removed a stranger. */
async function finishedPlay({ write }, ana, ben, eli) {
  const wagers = `${CRAPS}/${(await write(ben.token, "POST", CRAPS)).id}`;
  for (const amount of [10, 25])
    await write(ben.token, "POST", `${wagers}/wagers`, { amount, clientSeed: `s${amount}` });

  const { id, inviteCode } = await write(ana, "POST", BEAT_THAT, { players: [{ playerId: eli.id }], maxSeats: 3 });
  const ended = `${BEAT_THAT}/${id}`;
  await write(ana, "POST", `${ended}/rounds`, { playerId: eli.id, ifVersion: 2 });
  await write(ben.token, "POST", `${ended}/seats`, { inviteCode });
  await write(ana, "DELETE", `${ended}/seats/${ben.id}`);
  await write(ana, "POST", `${ended}/end`);
  return { wagers, ended };
}

async function readEverything({ read }, tokens, games) {
  for (const token of [tokens.ana, tokens.ben]) {
    for (const path of ["/v1/players/me", "/v1/players", CRAPS, BEAT_THAT, `${games.table}/choices?playerId=me`])
      await read(token, path);
    for (const type of ["craps", "beat-that"])
      for (const scope of ["all", "managed"]) await read(token, `/v1/leaderboards/${type}?scope=${scope}`);
  }
  for (const token of Object.values(tokens)) for (const path of Object.values(games)) await read(token, path);
  for (const path of Object.values(games)) {
    const { watchKey, inviteCode } = await read(path === games.wagers ? tokens.ben : tokens.ana, path);
    await read(undefined, `${path}/events?limit=500&watchKey=${watchKey}`);
    await read(tokens.ben, `/v1/invites/${inviteCode}`);
  }
  await read(undefined, `${CRAPS}?visibility=public`);
  const { nextCursor } = await read(tokens.ana, `${games.table}/events?limit=3`);
  await read(tokens.ana, `${games.table}/events?limit=3&cursor=${nextCursor}`);
  for (const { id } of (await read(tokens.operator, "/v1/accounts")).data)
    await read(tokens.operator, `/v1/accounts/${id}/entries`);
}

export async function playScene(url, operator) {
  const recorder = recorderFor(url);
  const { write, unkeyed } = recorder;
  const [ana, ben] = [
    await unkeyed(undefined, "/v1/players", { name: "Ana" }),
    await unkeyed(undefined, "/v1/players", { name: "Ben" }),
  ];
  const manage = (player) => write(ana.token, "POST", "/v1/players", { managed: true, ...player });
  const cleo = await manage({ name: "Cleo", externalId: "pupil-1", group: "Red" });
  const eli = await manage({ name: "Eli", externalId: "pupil-2", group: "Red" });
  const account = await write(ana.token, "POST", "/v1/accounts", { playerId: cleo.id, balance: 500 });
  await write(ana.token, "POST", `/v1/accounts/${account.id}/adjustments`, { note: "Daily coins", amount: 25 });
  await write(operator, "POST", "/v1/accounts", { playerId: ben.id, balance: 5_000_000_000 });

  const games = {
    table: await openTable(recorder, ana.token, ben.token),
    round: await waitingRound(recorder, ana.token, cleo),
    ...(await finishedPlay(recorder, ana.token, ben, eli)),
  };
  await write(ana.token, "PATCH", `/v1/players/${cleo.id}`, { group: "Blue", name: "Clémence 🎲" });
  await write(ana.token, "PATCH", "/v1/players/me", { name: "Ana Maria" });
  await write(ana.token, "DELETE", `/v1/players/${eli.id}`);

  const newToken = async (maker, id, body) => (await unkeyed(maker.token, `/v1/players/${id}/tokens`, body)).token;
  const revoked = await newToken(ben, "me");
  await write(ben.token, "DELETE", "/v1/players/me/tokens");
  const tablet = await newToken(ana, cleo.id, { gameId: games.round.split("/").at(-1) });
  const tokens = { ana: ana.token, ben: ben.token, tablet, revoked, operator };

  await recorder.repeatWrites();
  await readEverything(recorder, tokens, games);
  return { recordedMs: Date.now(), tokens, games, ...recorder.noted };
}
