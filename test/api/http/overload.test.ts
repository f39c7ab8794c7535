// The limits on what may wait: slow requests, writes and streams.
import { once } from "node:events";
import { Duplex } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { partyOf } from "../../../src/hall/core/callers.js";
import { loneParty } from "../../../src/store/core/fair-line.js";
import { startApp } from "../../support/servers/app.js";
import { ok, refused } from "../../support/calls/http.js";
import { expectExactlyTheAnswers, expectUnavailable, roll, seatPlayer, sendRoll } from "../../support/calls/load.js";
import { eventually, openStream, range } from "../../support/calls/stream.js";
import { answersIn, openWire, requestText } from "../../support/calls/wire.js";

const app = await startApp({ MAX_STREAMS: "2" });

test("when 1,000 of a player's writes wait, its next is turned away at once, and nobody else's", async () => {
  const [table, other] = [await seatPlayer(app), await seatPlayer(app)];
  const { queue } = app.hall.store;
  const party = loneParty(table.player.id);
  let release;
  const held = queue.submit({}, () => new Promise((resolve) => (release = resolve)));
  await eventually(() => expect(release).toBeDefined());
  const served = [];
  const waiting = range(1, 1000).map((index) => queue.submit({}, async () => served.push(index), party));
  const rolling = roll(app, other);
  const late = queue.submit({}, async () => served.length, loneParty("late"));

  try {
    await expectUnavailable(sendRoll(app, table));
    await eventually(() => expect(queue.depth).toBe(1002));
    await ok(app.nobody.get("/healthz"));
    await ok(table.player.get(table.game.path));
  } finally {
    release();
  }
  await Promise.all([held, rolling, ...waiting]);
  expect(await late, "the writes that went before a latecomer's").toBeLessThan(100);
  expect(served).toEqual(range(1, 1000));
  await expectExactlyTheAnswers(app, [table, other]);
});

/** Keeps a party's reads waiting, until the function that it returns is called or the test ends. */
function holdTurnsOf(party) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  onTestFinished(() => release());
  for (const _ of range(1, 20)) void app.hall.store.turns.run(party, () => held);
  return release;
}

const OWN_ADDRESS = partyOf({ kind: "nobody", address: "127.0.0.1" });

test("a refusal waits for its household's turn, and for nobody else's", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp()];
  const release = holdTurnsOf(loneParty(ana.id));
  const order = [];
  const mistake = (player) =>
    refused(player.post("/v1/accounts", { balance: "lots" }), 400, "invalid-request").then(() => order.push(player));

  const waiting = mistake(ana);
  await mistake(ben);
  await mistake(ben);
  release();

  await waiting;
  expect(order.map(({ id }) => id)).toEqual([ben.id, ben.id, ana.id]);
});

test("a refusal that waits for its turn does not keep its request's body", async () => {
  const release = holdTurnsOf(OWN_ADDRESS);
  const arrival = once(app.server, "request");
  const parts = { body: "x".repeat(60_000), headers: { Connection: "close" } };

  const wire = await openWire(app, requestText("POST", "/v1/accounts", parts));

  const [request] = await arrival;
  await eventually(() => expect(request.readableEnded).toBe(true));
  expect(wire.received).toBe("");
  release();
  expect(answersIn(await wire.closed)).toMatchObject([{ status: 401 }]);
});

test("a preflight does not wait behind the pages that its address is loading", async () => {
  const release = holdTurnsOf(OWN_ADDRESS);
  const headers = { Connection: "close" };

  const page = await openWire(app, requestText("GET", "/", { headers }));
  const preflight = await openWire(app, requestText("OPTIONS", "/v1/accounts", { headers }));

  expect(answersIn(await preflight.closed)).toMatchObject([{ status: 204 }]);
  expect(page.received).toBe("");
  release();
  expect(await page.closed).toMatch(/^HTTP\/1.1 200/u);
});

test("a household that keeps 48 MB waiting is turned away until it lets go, and nobody else is", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp()];
  const headers = { "Content-Length": 1_000_000 };
  const unfinished = requestText("POST", "/v1/players/imports", { token: ana.token, headers });
  const wires = await Promise.all(range(1, 48).map(() => openWire(app, unfinished)));

  await eventually(() => refused(ana.get("/v1/players/me"), 429, "rate-limited"));
  await ok(ben.get("/v1/players/me"));
  wires.at(-1).socket.destroy();
  await eventually(() => ok(ana.get("/v1/players/me")));
});

test("answers that are left unread count towards those 48 MB", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp()];
  const players = range(1, 500).map((index) => ({
    externalId: String(index).padEnd(100, "x"),
    name: `Pupil ${index}`,
  }));
  await ok(ana.post("/v1/players/imports", { players }));
  const path = "/v1/players?limit=500";
  const count = Math.ceil(48e6 / JSON.stringify(await ok(ana.get(path))).length);
  // Not real sockets, of which the system would buffer megabytes each.
  const stalled = range(1, count).map(() => new Duplex({ read() {}, write() {} }));
  for (const connection of stalled) {
    app.server.emit("connection", connection);
    connection.push(requestText("GET", path, { token: ana.token }));
  }

  await eventually(() => refused(ana.get("/v1/players/me"), 429, "rate-limited"));
  await ok(ben.get("/v1/players/me"));
  for (const connection of stalled) connection.destroy();
  await eventually(() => ok(ana.get("/v1/players/me")));
});

test("a connection that pipelines more writes than may wait has them all answered, in order", async () => {
  const { player, game } = await seatPlayer(app);
  const bet = (headers?) =>
    requestText("POST", `${game.path}/bets`, {
      token: player.token,
      body: { bets: [{ type: "field", amount: 1 }] },
      headers,
    });

  const wire = await openWire(app, bet().repeat(1099) + bet({ Connection: "close" }));

  const answers = answersIn(await wire.closed);
  expect(answers.map(({ body }) => body.account?.inPlay)).toEqual(range(1, 1100));
});

test("a stream beyond MAX_STREAMS is turned away until another closes", async () => {
  const table = await seatPlayer(app);
  const path = `${table.game.path}/stream`;
  const other = await seatPlayer(app);
  const [first, second] = [
    await openStream(other.player, `${other.game.path}/stream`),
    await openStream(table.player, path),
  ];
  const watched = `${path}?watchKey=${table.game.watchKey}`;
  await expectUnavailable(app.nobody.get(watched));
  await second.reach((await roll(app, table)).game.version);

  first.close();
  const third = await eventually(async () => {
    const stream = await openStream(app.nobody, watched);
    expect(stream.status).toBe(200);
    return stream;
  });
  for (const stream of [second, third]) stream.close();
});

test("a request that does not arrive in time is refused and cut, while a quiet stream lives on", async () => {
  // Node times requests with a clock that cannot be replaced, so its limits are checked and then shortened.
  const limits = { headersTimeout: 10_000, requestTimeout: 10_000 };
  let server;
  const beforeListen = (made) => {
    expect(made).toMatchObject({ ...limits, connectionsCheckingInterval: 1000 });
    server = Object.assign(made, { connectionsCheckingInterval: 20 });
  };
  const patient = await startApp({}, { beforeListen });
  const table = await seatPlayer(patient);
  const stream = await openStream(table.player, `${table.game.path}/stream`);
  const whole = requestText("POST", "/v1/players", { body: { name: "Slow" } });
  const wires = await Promise.all([20, -3, 0].map((end) => openWire(patient, whole.slice(0, end))));
  // A byte now and then buys no more time.
  const dripping = await openWire(patient, "GET /healthz HTTP/1.1\r\nX-Slow: ");
  const drip = setInterval(() => dripping.socket.write("x"), 14);
  Object.assign(server, { headersTimeout: 200, requestTimeout: 200 });
  const received = await Promise.all([...wires, dripping].map(({ closed }) => closed));
  clearInterval(drip);
  Object.assign(server, limits);

  const problem = { code: "invalid-request", detail: "The request took too long to arrive." };
  for (const text of received.slice(0, 2)) expect(answersIn(text)).toMatchObject([{ status: 400, body: problem }]);
  expect(received[2], "the answer on a connection that asked nothing").toBe("");
  await stream.reach((await roll(patient, table)).game.version);
});

test.each([
  ["what is not HTTP", "hello\r\n\r\n", 400, "invalid-request"],
  ["headers beyond 16 kB", requestText("GET", "/", { headers: { Long: "x".repeat(17_000) } }), 413, "too-large"],
])("%s gets a problem, and is cut", async (_, text, status, code) => {
  expect(answersIn(await (await openWire(app, text)).closed)).toMatchObject([{ status, body: { status, code } }]);
});

test.each([
  ["read", "/v1/players", 201],
  ["thrown away", "/v1/accounts", 401],
])("a body that is %s may come in 10,000 chunks, and no more", async (_, path, status) => {
  const inChunks = (count) =>
    `POST ${path} HTTP/1.1\r\nHost: dicehall\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n` +
    `${'{"name":"Ana"}'.padEnd(count).replaceAll(/./gu, "1\r\n$&\r\n")}0\r\n\r\n`;
  const wire = await openWire(app, inChunks(10_000));
  await eventually(() => expect(answersIn(wire.received)).toMatchObject([{ status }]));

  wire.socket.write(inChunks(10_001));

  expect(answersIn(await wire.closed).at(-1)).toMatchObject({ status: 413, body: { code: "too-large" } });
});
