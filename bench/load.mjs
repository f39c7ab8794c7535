import { randomUUID } from "node:crypto";
import autocannon from "autocannon";
import { percentile } from "./figures.mjs";
import { FIELD_BET, newPlayer } from "./servers.mjs";

const GAMES = 256;

function post(path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return { method: "POST", path, headers, body: JSON.stringify(body) };
}

const withKey = (request) => ({ ...request, headers: { ...request.headers, "idempotency-key": randomUUID() } });

export const BASELINE_ROLLS = Array.from({ length: GAMES }, (_, id) => post(`/games/${id}/rolls`, { amount: 5 }));

/** Seats 256 players, each with its own token, account and games, and returns their requests. */
export async function workFor(server) {
  const players = await Promise.all(Array.from({ length: GAMES }, (_, index) => newPlayer(server, `Player ${index}`)));
  const rolls = players.map(({ craps, token }) => post(`${craps}/rolls`, FIELD_BET, token));
  return {
    rolls,
    keyedRolls: rolls.map((request) => ({ ...request, setupRequest: withKey })),
    rounds: players.map(({ beatThat, token }) => post(`${beatThat}/rounds`, {}, token)),
  };
}

/** Shares the requests out over the connections, and the connections over the servers. Any failure stops the benchmark. */
export async function load(servers, requests, connections, seconds) {
  const latencies = [];
  let next = 0;
  const running = autocannon({
    url: servers.map(({ url }) => url),
    connections,
    duration: seconds,
    setupClient(client) {
      const own = next++;
      client.setRequests(requests.filter((_, index) => index % connections === own).map((request) => ({ ...request })));
    },
  });
  running.on("response", (_client, _status, _bytes, ms) => latencies.push(ms));
  const result = await running;
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx} refusals and ${result.errors} errors under load`);
  return { count: latencies.length, perSecond: latencies.length / result.duration, p99: percentile(latencies, 0.99) };
}
