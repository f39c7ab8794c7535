// What the greedy callers prepare, and how they call the server.
import { request } from "node:http";

export const CRAPS = "/v1/craps/games";
export const BEAT_THAT = "/v1/beat-that/games";
export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** Reads an answer and throws it away, up to its end or until `isEnough` of a chunk. */
export function drain(url, path, { token, method = "GET", headers, body, isEnough, agent, status = 200 } = {}) {
  const all = { ...(token && { authorization: `Bearer ${token}` }), "content-type": "application/json", ...headers };
  return new Promise((resolve, reject) => {
    request(url + path, { method, headers: all, agent }, (response) => {
      if (Math.floor(response.statusCode / 100) !== status / 100)
        reject(new Error(`${method} ${path} answered ${response.statusCode}`));
      response.on("data", (chunk) => isEnough?.(chunk) && resolve()).on("end", resolve);
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

export async function signUp(url) {
  let token;
  async function post(path, body = {}) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const answer = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`POST ${path} answered ${await answer.text()}`);
    return answer.json();
  }
  ({ token } = await post("/v1/players", { name: "Hog" }));
  const account = await post("/v1/accounts", { balance: 1_000_000 });
  return { token, account, post, drain: (path, parts) => drain(url, path, { token, ...parts }) };
}

/** Fourteen seats with every bet that they can make, about 1,100 in all. */
async function fullTable(hog, players) {
  const { id } = await hog.post(CRAPS, { visibility: "public", players });
  const path = `${CRAPS}/${id}`;
  const { data } = await hog.get(`${path}/choices?playerId=${players[0].playerId}`);
  const bets = data.map(({ type, number, faces, min }) => ({
    type,
    ...(number !== null && { number }),
    ...(faces && { faces }),
    amount: min,
  }));
  for (const { playerId } of players) await hog.drain(`${path}/bets`, { method: "POST", body: { playerId, bets } });
  return path;
}

export async function withFullTables(url, count) {
  const hog = await signUp(url);
  hog.get = async (path) => (await fetch(url + path, { headers: { authorization: `Bearer ${hog.token}` } })).json();
  const players = await times(14, async (index) => {
    const { id: playerId } = await hog.post("/v1/players", { name: `Seat ${index}`, managed: true });
    await hog.post("/v1/accounts", { playerId, balance: 1_000_000 });
    return { playerId };
  });
  const tables = await times(count, () => fullTable(hog, players));
  const body = { ...players[0], bets: [{ type: "field", amount: 1 }] };
  return { ...hog, tables, bet: (table, headers) => hog.drain(`${table}/bets`, { method: "POST", headers, body }) };
}

export async function withLongGame(url) {
  const hog = await signUp(url);
  const path = `${CRAPS}/${(await hog.post(CRAPS)).id}`;
  for (let done = 0; done < 4000; done += 50) await times(50, () => hog.post(`${path}/wagers`, { amount: 1 }));
  return { ...hog, path };
}

export async function withPlayers(url, count) {
  const hog = await signUp(url);
  const players = Array.from({ length: 40 }, (_, index) => ({ name: `Pupil ${index}` }));
  for (let done = 0; done < count; done += 400)
    await times(10, async () => hog.post(`${BEAT_THAT}/${(await hog.post(BEAT_THAT, { players })).id}/end`));
  return hog;
}
