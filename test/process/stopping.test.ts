// The server exits with 1 if it has not stopped within 3 seconds, so each exit code of 0 also shows the time.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import { freshSqliteUrl } from "../support/servers/database.js";
import { expectExactlyTheAnswers, FIELD_ROLL, keepRolling, seatPlayer, seatPlayers } from "../support/calls/load.js";
import { launch, startProcess, whenReady } from "../support/servers/process.js";
import { connect, eventually, openStream } from "../support/calls/stream.js";
import { answersIn, openWire, requestText } from "../support/calls/wire.js";
import { requestLinesOf, openFile } from "./support.js";

const startServer = () => startProcess({ DATABASE_URL: freshSqliteUrl() });
const startWithClock = () => startProcess({ DATABASE_URL: freshSqliteUrl() }, { aheadSeconds: 0 });
const hasWal = ({ databaseUrl }) => existsSync(`${databaseUrl.slice("file:".length)}-wal`);
const CLEAN = { code: 0, stderr: "" };

/** A roll whose headers the server has read, and whose body is still to come. */
async function beginRoll(server, { player, game }) {
  const headers = { Expect: "100-continue" };
  const text = requestText("POST", `${game.path}/rolls`, { token: player.token, body: FIELD_ROLL, headers });
  const wire = await openWire(server, text.slice(0, -5));
  await eventually(() => expect(wire.received).toContain("100 Continue"));
  return async () => {
    wire.socket.write(text.slice(-5));
    return answersIn(await wire.closed).at(-1);
  };
}

/** Sends `count` requests down one connection, and waits for their answers. */
async function askMany(server, count) {
  const text = requestText("GET", "/healthz");
  const last = requestText("GET", "/healthz", { headers: { Connection: "close" } });
  const received = await (await openWire(server, text.repeat(count - 1) + last)).closed;
  expect(received.match(/HTTP\/1\.1 200/gu)).toHaveLength(count);
}

test.each(["SIGTERM", "SIGINT"])(
  "%s answers what is in flight, and ends streams and idle connections",
  async (signal) => {
    const server = await startServer();
    const table = await seatPlayer(server);
    const stream = await openStream(table.player, `${table.game.path}/stream`);
    const idle = await openWire(server, requestText("GET", "/healthz"));
    await eventually(() => expect(idle.received).toContain("keep-alive"));
    const finishRoll = await beginRoll(server, table);

    const exit = server.stop(signal);
    expect(await stream.closed).toBe(true);
    await idle.closed;
    server.child.kill(signal);
    expect(await finishRoll()).toMatchObject({ status: 200, body: { game: { rollCount: 1 } } });
    expect(await exit).toMatchObject(CLEAN);
    expect(hasWal(server)).toBe(false);
  },
);

test("a stop under load loses no roll, and logs each one that it answered", async () => {
  const first = await startServer();
  const tables = await seatPlayers(first, 16);
  let running = first;
  const load = keepRolling(tables, () => running);
  await load.until("answered", 50);
  const exit = first.stop();
  let answered;
  running = exit.then(async () => {
    const next = await startApp({ DATABASE_URL: first.databaseUrl });
    answered = load.seen.answered;
    return next;
  });
  expect(await exit).toMatchObject(CLEAN);
  await load.stop();
  await expectExactlyTheAnswers(await running, tables);
  expect(requestLinesOf(first).filter(({ route, status }) => route.endsWith("/rolls") && status === 200)).toHaveLength(
    answered,
  );
});

test("clients that send nothing, send half or read nothing cannot hold it up", async () => {
  const server = await startWithClock();
  const table = await seatPlayer(server);
  await openWire(server);
  await openWire(server, "GET /healthz HTTP/1.1\r\nHost:");
  await beginRoll(server, table);
  await connect(table.player, `${table.game.path}/stream`);
  const stream = await openStream(table.player, `${table.game.path}/stream`);
  // Far more than the buffers between them can hold.
  const deaf = await openWire(server, requestText("GET", "/openapi.json").repeat(100));
  deaf.socket.pause();
  await eventually(() => expect(requestLinesOf(server).map(({ route }) => route)).toContain("/openapi.json"));

  const exit = server.stop();
  // The end of a stream shows that the grace has begun.
  await stream.closed;
  await server.advance(2);
  expect(await exit).toMatchObject(CLEAN);
  expect(requestLinesOf(server).find(({ route }) => route.endsWith("/rolls"))).toMatchObject({ status: 499 });
});

test("with the database locked, even a write that comes late is answered with 503", async () => {
  const server = await startWithClock();
  const table = await seatPlayer(server);
  const stream = await openStream(table.player, `${table.game.path}/stream`);
  const [finishEarly, finishLate] = [await beginRoll(server, table), await beginRoll(server, table)];
  openFile(server).exec("BEGIN IMMEDIATE");
  const early = finishEarly();
  const exit = server.stop();
  await stream.closed;
  // Late enough that its own patience would outlast the server's.
  await server.advance(0.5);
  const late = finishLate();
  // The first of these only lets the write arrive.
  for (const seconds of [0, 1.5]) await server.advance(seconds);
  for (const answer of await Promise.all([early, late]))
    expect(answer).toMatchObject({ status: 503, body: { code: "unavailable" } });
  expect(await exit).toMatchObject(CLEAN);
});

test("a simulation that is running does not hold it up", async () => {
  const server = await startServer();
  const { token } = await server.signUp();
  const body = { strategy: { preset: "threePointMolly", unit: 5 }, bankroll: 1_000_000, sessions: 1000, rolls: 10_000 };
  const wire = await openWire(server, requestText("POST", "/v1/craps/simulations", { token, body }));
  // A later request's answer shows that the first has been read.
  await server.signUp();
  expect(await server.stop()).toMatchObject(CLEAN);
  expect(answersIn(await wire.closed)).toMatchObject([{ status: expect.toBeOneOf([200, 503]) }]);
});

test("a log that is read late gets every line, in order", async () => {
  const server = await startServer();
  const idle = await openWire(server, requestText("GET", "/healthz"));
  await eventually(() => expect(requestLinesOf(server)).toHaveLength(1));
  server.child.stdout.pause();
  await askMany(server, 3000);
  const exit = server.stop();
  await idle.closed;
  server.child.stdout.resume();
  expect(await exit).toMatchObject(CLEAN);
  const times = requestLinesOf(server).map(({ time }) => time);
  expect(times).toHaveLength(3001);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test("a log that is never read holds up neither play nor the stop", async () => {
  const server = await startWithClock();
  server.child.stdout.pause();
  await askMany(server, 3000);
  await server.signUp();
  const exit = server.stop();
  // Once the database is closed, only the log is left to wait for.
  await eventually(() => expect(hasWal(server)).toBe(false));
  await server.advance(2.6);
  expect(await exit).toMatchObject(CLEAN);
});

test("a signal to npm start stops the server too", async () => {
  const env = { DATABASE_URL: freshSqliteUrl(), PORT: "0", npm_config_update_notifier: "false" };
  const root = fileURLToPath(new URL("../..", import.meta.url));
  // Without its scripts, because the first of them could rebuild dist/ under the other tests.
  const server = await whenReady(launch(["npm", "start", "--ignore-scripts"], env, root));
  expect((await server.stop()).code).toBe(0);
  await expect(server.nobody.get("/healthz")).rejects.toThrow(/ECONNREFUSED/u);
});
