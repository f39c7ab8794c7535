// The mistakes that need a scene of their own.

const BEAT_THAT = "/v1/beat-that/games";
const CRAPS = "/v1/craps/games";

async function httpMistakes(ana) {
  await ana("POST /v1/accounts", { balance: -5 });
  await ana("PUT /v1/players/me");
  await ana("GET /", undefined, { "if-match": '"another"' });
  await ana("GET /", undefined, { range: "bytes=999999-" });
  for (const games of [BEAT_THAT, CRAPS]) await ana(`POST ${games}`, { players: [{ playerId: "plr_unknown" }] });
  await ana("POST /v1/accounts", { balance: 5_000_000 });
  const [first, second] = [await ana("POST /v1/accounts"), await ana("POST /v1/accounts")];
  await ana(`POST /v1/accounts/${first.id}/transfers`, { toAccountId: second.id, amount: 5000 });
  for (const name of ["Cleo", "Dev"]) await ana("POST /v1/players", { name, managed: true, externalId: "pupil-17" });
}

async function beatThatMistakes(ana, ben, eli) {
  const alone = await ana(`POST ${BEAT_THAT}`, { rules: { computer: false } });
  await ana(`POST ${BEAT_THAT}/${alone.id}/rolls`);
  const { id, inviteCode } = await ana(`POST ${BEAT_THAT}`, {
    maxSeats: 2,
    rules: { arrange: "manual" },
    loadedDice: [4, 6],
  });
  const path = `${BEAT_THAT}/${id}`;
  for (const guest of [ben, ben, eli]) await guest(`POST ${path}/seats`, { inviteCode });
  await ben(`POST ${path}/end`);
  await ana(`POST ${path}/arrangements`, { number: 64 });
  for (const player of [ben, ana, ana]) await player(`POST ${path}/rolls`);
  await ana(`POST ${path}/arrangements`, { number: 66 });
  await ana(`PATCH ${path}`, { rules: { dice: 3 } });
  await ana(`POST ${path}/end`, { ifVersion: 1 });
  await ben("DELETE /v1/players/me");
  await ana(`POST ${path}/end`);
  await ana(`POST ${path}/rolls`);
}

async function crapsMistakes(ana) {
  const path = `${CRAPS}/${(await ana(`POST ${CRAPS}`, { rules: { minBet: 5, betSeconds: 10 }, loadedDice: [2, 4] })).id}`;
  for (const amount of [1, 5000]) await ana(`POST ${path}/wagers`, { amount });
  await ana(`POST ${path}/bets`, { bets: [{ type: "come", amount: 5 }] });
  await ana(`POST ${path}/rolls`, { bets: [{ type: "pass", amount: 10 }] });
  await ana(`POST ${path}/rolls`);
  await ana(`POST ${path}/wagers`, { amount: 10 });
  await ana(`DELETE ${path}/bets/bet_1`);
}

async function signUp(send, name, as) {
  const { token } = await send(as, "POST /v1/players", { name });
  return (...request) => send(token, ...request);
}

export async function recordMistakes(send) {
  const [ana, ben, eli] = [await signUp(send, "Ana"), await signUp(send, "Ben"), await signUp(send, "Eli")];
  await httpMistakes(ana);
  await beatThatMistakes(ana, ben, eli);
  await crapsMistakes(ana);
}

/** For a server with SIGNUP=closed and fair dice only. */
export async function recordRefusalsBySettings(send, operatorKey) {
  await send(undefined, "POST /v1/players", { name: "Ana" });
  const ana = await signUp(send, "Ana", operatorKey);
  for (const games of [BEAT_THAT, CRAPS]) await ana(`POST ${games}`, { loadedDice: [3, 4] });
}
