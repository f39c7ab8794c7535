// A short evening that calls every operation.
import { OPERATOR_KEY, recording } from "./recorder.mjs";

const accepting = (accept) => ({ accept });

function callerOf(send, token) {
  let keys = 0;
  return {
    call: (request, body, headers) => send(token, request, body, headers),
    listen: (url, cause) => send.listening(token, url, cause),
    /** Sent twice under one key, so that the JSON and the story are of the same action. */
    async act(request, body) {
      const key = { "idempotency-key": `key-${++keys}` };
      const answer = await send(token, request, body, key);
      await send(token, request, body, { ...key, ...accepting("text/plain") });
      return answer;
    },
    async read(request, type) {
      await send(token, request, undefined, accepting(type));
      return send(token, request);
    },
  };
}

async function visitAndEnd({ act, call, read }, friend, path) {
  const { inviteCode } = await call(`GET ${path}`);
  await friend.call(`GET /v1/invites/${inviteCode}`);
  await friend.act(`POST ${path}/seats`, { inviteCode });
  await friend.act(`DELETE ${path}/seats/me`);
  await act(`POST ${path}/end`);
  await read(`GET ${path}/events?limit=5`, "text/plain");
  await call(`GET ${path}/stream`);
}

async function playBeatThat(ana, ben) {
  const games = "/v1/beat-that/games";
  const byHand = await ana.call(`POST ${games}`, { rules: { arrange: "manual" }, loadedDice: [4, 6, 2, 5] });
  await ana.act(`POST ${games}/${byHand.id}/rolls`);
  await ana.act(`POST ${games}/${byHand.id}/arrangements`, { number: 64 });
  await ana.act(`PATCH ${games}/${byHand.id}`, { rules: { goal: "lowest" } });
  const { id } = await ana.call(`POST ${games}`, { rules: { dice: 2, goal: "highest" } });
  await ana.act(`POST ${games}/${id}/rounds`);
  await ana.call(`GET ${games}?limit=1`);
  await visitAndEnd(ana, ben, `${games}/${id}`);
  await ana.call("GET /v1/beat-that/odds?toBeat=53");
}

async function playCraps(ana, ben) {
  const games = "/v1/craps/games";
  const table = `${games}/${(await ana.call(`POST ${games}`, { loadedDice: [2, 4, 5, 1, 4, 5] })).id}`;
  const fair = `${games}/${(await ana.call(`POST ${games}`)).id}`;
  await ana.call(`POST ${fair}/wagers`, { amount: 10 });
  await ana.act(`POST ${table}/wagers`, { amount: 10 });
  const bets = [
    { type: "field", amount: 5 },
    { type: "place", number: 6, amount: 12 },
  ];
  const { game } = await ana.act(`POST ${table}/bets`, { bets });
  await ana.act(`PATCH ${table}/bets/${game.bets[1].id}`, { amount: 18 });
  await ana.act(`DELETE ${table}/bets/${game.bets[1].id}`);
  await ana.act(`POST ${table}/rolls`);
  await ana.call(`GET ${table}/choices`);
  await ana.call(`GET ${games}?limit=1`);
  await visitAndEnd(ana, ben, fair);
  await ana.call("GET /v1/craps/bet-types");
  await ana.call("GET /v1/craps/strategies?limit=2");
  const strategy = { preset: "passWithOdds", unit: 10 };
  await ana.call("POST /v1/craps/simulations", { strategy, bankroll: 1000, sessions: 1000, rolls: 100, seed: 1 });
}

async function managePlayers({ call, read }, send) {
  const pupil = await call("POST /v1/players", {
    name: "Cleo",
    managed: true,
    externalId: "pupil-17",
    group: "Red table",
  });
  const { id } = await call("POST /v1/accounts", { playerId: pupil.id, balance: 500 });
  await call(`POST /v1/accounts/${id}/adjustments`, { amount: 100, note: "Daily coins" });
  await call("GET /v1/players");
  await call("GET /v1/players/me");
  await call("GET /v1/accounts");
  await call("GET /v1/accounts/me");
  await read("GET /v1/accounts/me/entries?limit=3", "text/csv");
  for (const type of ["beat-that", "craps"]) await read(`GET /v1/leaderboards/${type}`, "text/csv");
  await call(`POST /v1/accounts/${id}/transfers`, { toAccountId: "me", amount: 25, note: "A gift" });
  await read("GET /v1/leaderboards/coins", "text/csv");
  await call("POST /v1/players/imports", { players: [{ name: "Dev", externalId: "pupil-18", group: "Red table" }] });
  const token = await call("POST /v1/players/me/tokens", { name: "Phone", expiresIn: 86_400 });
  await call("GET /v1/players/me/tokens");
  await call(`GET /v1/players/me/tokens/${token.id}`);
  await call("PATCH /v1/players/me", { name: "Ana Maria" });
  await send(undefined, "POST /v1/players", { name: "Ana" });
}

async function playSeason({ call, listen }) {
  const { id } = await call("POST /v1/seasons", { name: "Week 1" });
  await listen("/v1/stream", () => call("POST /v1/craps/games"));
  await call("GET /v1/seasons");
  await call(`GET /v1/seasons/${id}`);
  await call(`POST /v1/seasons/${id}/end`);
}

export async function recordAnswers(send) {
  const signUp = async (name) => callerOf(send, (await send(undefined, "POST /v1/players", { name })).token);
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  await playBeatThat(ana, ben);
  await playCraps(ana, ben);
  await managePlayers(ana, send);
  await playSeason(ana);

  for (const path of ["/healthz", "/readyz"]) await send(undefined, `GET ${path}`);
  // Most of the metrics differ from run to run.
  const lines = (await send(OPERATOR_KEY, "GET /metrics")).match(/^.*dicehall_(?:open_streams|queue_depth).*\n/gmu);
  recording.answers.getMetrics["text/plain"] = lines.join("");
}
