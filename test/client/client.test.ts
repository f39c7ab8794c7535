import { beforeAll, describe, expect, test } from "vitest";
import { createClient, eachItem, ProblemError, unwrap, VerificationError } from "../../src/client/index.js";
import { startApp } from "../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { serveWith } from "../support/servers/other-server.js";

const ROLLS = "/v1/craps/games/{id}/rolls";

let app, ana;
beforeAll(async () => {
  app = await startApp();
  ana = await app.signUp();
});

/** Ana's client. The server gets every request, but each of `faults` stands in for one of its first answers. */
function clientWith(faults = [], options = {}) {
  const sent = [];
  const client = createClient({
    baseUrl: app.url,
    token: ana.token,
    async fetch(url, init) {
      const fault = faults[sent.push(init) - 1];
      const answer = await fetch(url, init);
      return fault ? fault(answer, init) : answer;
    },
    ...options,
  });
  return { client, sent };
}

const lost = () => Promise.reject(new TypeError("fetch failed"));
const status = (code, headers?) => () => new Response("<h1>Not now</h1>", { status: code, headers });
const cutOff = (answer) => new Response(new ReadableStream({ start: (body) => body.error(new Error("cut")) }), answer);
const newGame = async (games = CRAPS, body?) => ({ path: { id: (await start(ana, games, body)).id } });
const seedsOf = ({ events }) => events.find(({ type }) => type === "drawn").clientSeeds;

describe("retries", () => {
  test("a roll whose answers are lost, cut off or refused by a proxy happens once", async () => {
    const { client, sent } = clientWith([lost, cutOff, status(502)]);
    const params = await newGame();
    const { data, response } = await client.POST(ROLLS, { params });
    expect([sent.length, response.headers.get("idempotent-replayed"), data.game.rollCount]).toEqual([4, "true", 1]);
    expect((await ok(ana.get(`${CRAPS}/${params.path.id}`))).rollCount).toBe(1);
  });

  test("end with the last failure, and leave refusals and long waits to the caller", async () => {
    await expect(clientWith([lost, lost], { retries: 1 }).client.GET("/healthz")).rejects.toThrow("fetch failed");
    for (const fault of [status(409), status(500), status(429, { "retry-after": "60" })]) {
      const { client, sent } = clientWith([fault]);
      expect([(await client.GET("/healthz")).response.ok, sent.length]).toEqual([false, 1]);
    }
  });

  test("never repeat a write that returns a token", async () => {
    const { client, sent } = clientWith([lost, status(503), lost]);
    const header = { "Idempotency-Key": "mine" };
    await expect(
      client.POST("/v1/players", { params: { header }, body: { name: "Ben", managed: false } }),
    ).rejects.toThrow("fetch failed");
    expect((await client.POST("/v1/players/{id}/tokens", { params: { path: { id: "me" } } })).response.status).toBe(
      503,
    );
    expect(sent).toHaveLength(2);

    await unwrap(client.POST("/v1/players", { body: { name: "Cleo", managed: true, group: "once" } }));
    expect((await ok(ana.get("/v1/players?group=once"))).data).toHaveLength(1);
  });

  test("give up on a silent server, and stop when the caller does", async () => {
    const silent = await serveWith(() => {});
    await expect(createClient({ baseUrl: silent, retries: 1, timeoutMs: 50 }).GET("/healthz")).rejects.toThrow(
      "No answer in 50 ms",
    );

    const stop = new AbortController();
    const { client, sent } = clientWith([() => lost(stop.abort(new Error("enough")))]);
    await expect(client.GET("/healthz", { signal: stop.signal })).rejects.toThrow("enough");
    expect(sent).toHaveLength(1);
  });
});

describe("seeds", () => {
  test("each action that rolls brings a fresh one", async () => {
    const { client } = clientWith();
    const post = (path, params, body?) => unwrap(client.POST(path, { params, body }));
    const manual = await newGame(BEAT_THAT, { rules: { arrange: "manual", dice: 1 } });
    const withPoint = async () => {
      const params = await newGame(CRAPS, { loadedDice: [2, 2] });
      await post(ROLLS, params, { bets: [{ type: "pass", amount: 1 }] });
      return params;
    };
    const rolled = await post(`${BEAT_THAT}/{id}/rolls`, manual);
    const actions = [
      rolled,
      await post(`${BEAT_THAT}/{id}/arrangements`, manual, { number: rolled.game.round.turns[0].dice[0] }),
      await post(`${BEAT_THAT}/{id}/rounds`, manual),
      await post(ROLLS, await newGame()),
      await post(`${CRAPS}/{id}/wagers`, await newGame(), { amount: 1 }),
      await post(`${CRAPS}/{id}/end`, await withPoint()),
      await unwrap(
        client.DELETE(`${CRAPS}/{id}/seats/{playerId}`, {
          params: { path: { ...(await withPoint()).path, playerId: "me" } },
        }),
      ),
    ];
    expect(new Set(actions.flatMap(seedsOf)).size).toBe(actions.length);
  });

  test("the caller's own seed is kept, and its own key repeats exactly", async () => {
    const { client } = clientWith();
    const params = await newGame();
    expect(seedsOf(await unwrap(client.POST(ROLLS, { params, body: { clientSeed: "mine" } })))).toEqual(["mine"]);
    const keyed = () => unwrap(client.POST(ROLLS, { params: { ...params, header: { "Idempotency-Key": "stored" } } }));
    expect(await keyed()).toEqual(await keyed());
  });

  test("a server that leaves the seed out is caught", async () => {
    const { client } = clientWith([], { fetch: (url, init) => fetch(url, { ...init, body: "{}" }) });
    await expect(client.POST(ROLLS, { params: await newGame() })).rejects.toThrow(VerificationError);
  });
});

test("unwrap throws a refusal with its facts, also one that is not the server's", async () => {
  const wager = clientWith().client.POST(`${CRAPS}/{id}/wagers`, { params: await newGame(), body: { amount: 5000 } });
  const error = await unwrap(wager).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({
    code: "insufficient-funds",
    status: 422,
    message: error.problem.detail,
    problem: { required: 5000 },
  });

  const { client } = clientWith([status(502)], { retries: 0 });
  await expect(unwrap(client.GET("/healthz"))).rejects.toMatchObject({ code: "unavailable", status: 502 });
});

test("unwrap passes an answer without a body", async () => {
  const revoked = clientWith().client.DELETE("/v1/players/{id}/tokens", { params: { path: { id: "me" } } });
  expect(await unwrap(revoked)).toBeUndefined();
});

test("eachItem walks a list, asking for pages only as they are needed", async () => {
  const names = ["A", "B", "C", "D", "E"];
  for (const name of names) await ok(ana.post("/v1/players", { name, managed: true, group: "paged" }));
  const { client, sent } = clientWith();
  const players = (limit) =>
    eachItem((cursor) => client.GET("/v1/players", { params: { query: { group: "paged", limit, cursor } } }));
  const seen = [];
  for await (const { name } of players(2)) seen.push([name, sent.length]);
  expect(seen).toEqual(names.map((name, index) => [name, Math.floor(index / 2) + 1]));
  await expect(players(0).next()).rejects.toMatchObject({ code: "invalid-request" });
});
