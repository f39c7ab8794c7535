// One caller with hundreds of connections, and another behind it.
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { loneParty } from "../../../src/store/core/fair-line.js";
import { startApp } from "../../support/servers/app.js";
import { eventually, range } from "../../support/calls/stream.js";
import { answersIn, openWire, requestText } from "../../support/calls/wire.js";

const direct = await startApp();
const proxied = await startApp({ TRUST_PROXY: "true" });
const party = loneParty("busy");
const readMe = ({ token }, headers?) => requestText("GET", "/v1/players/me", { token, headers });

/** So that a slow machine accepts a crowd in one run too. */
function stopClock() {
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
}

test.each([
  ["writes", (work) => direct.hall.store.queue.submit({}, async () => work(), party)],
  ["reads", (work) => direct.hall.store.turns.run(party, work)],
])("waiting connections are accepted without a round of %s for each", async (_, run) => {
  const { server } = direct;
  const seen = { accepted: 0, atRounds: new Set() };
  const count = () => seen.accepted++;
  server.on("connection", count);
  const opening = Promise.all(range(1, 200).map(() => openWire(direct)));

  while (seen.accepted < 200) await run(() => seen.atRounds.add(seen.accepted));

  server.off("connection", count);
  expect(seen.atRounds.size).toBeLessThan(20);
  for (const { socket } of await opening) socket.destroy();
});

test("of connections that are opened together, the first and the last are read before those in the middle", async () => {
  const app = await startApp();
  const { server } = app;
  stopClock();
  const order = [];
  const note = ({ headers }) => order.push(Number(headers["x-place"]));
  server.on("request", note);
  const check = (place) => requestText("GET", "/healthz", { headers: { "X-Place": place, Connection: "close" } });

  const wires = await Promise.all(range(1, 200).map((place) => openWire(app, check(place))));

  await Promise.all(wires.map(({ closed }) => closed));
  server.off("request", note);
  expect(order.toSorted((a, b) => a - b)).toEqual(range(1, 200));
  expect(order.indexOf(10)).toBeLessThan(order.indexOf(100));
  expect(order.indexOf(190)).toBeLessThan(order.indexOf(100));
});

test("connections that hang up are cleared away while more come in", async () => {
  const app = await startApp();
  stopClock();
  const seen = { accepted: 0, closed: 0 };
  app.server.on("connection", (socket) => {
    seen.accepted++;
    socket.once("close", () => seen.closed++);
  });
  const crowd = await Promise.all(range(1, 300).map(() => openWire(app)));
  for (const { socket } of crowd) socket.destroy();
  while (seen.closed < 10) await setImmediate();

  // Node accepts one in each turn, so these are still coming in when the test ends.
  const latecomers = range(1, 150).map(() => openWire(app));
  while (seen.accepted < 400) await setImmediate();

  expect(seen.closed).toBeGreaterThan(250);
  await Promise.all(latecomers);
});

test.each([
  ["new connections", direct, false],
  ["used connections", direct, true],
  ["new connections of a proxy", proxied, false],
])("a request is read before most of those that 450 %s sent just before it", async (_, app, isUsed) => {
  const { server } = app;
  const [ana, ben] = [await app.signUp(), await app.signUp()];
  const order = [];
  const note = ({ headers }) => order.push(headers.authorization.endsWith(ben.token) ? "Ben" : "Ana");
  server.on("request", note);
  const crowd = await Promise.all(range(1, 450).map(() => openWire(app, isUsed ? readMe(ana) : "")));
  const own = await openWire(app, readMe(ben));
  await eventually(() =>
    expect([own, ...(isUsed ? crowd : [])].every(({ socket }) => socket.bytesRead > 0)).toBe(true),
  );
  order.length = 0;

  for (const { socket } of crowd) socket.write(readMe(ana, { Connection: "close" }));
  own.socket.write(readMe(ben, { Connection: "close" }));

  const answers = await Promise.all([...crowd, own].map(({ closed }) => closed));
  server.off("request", note);
  expect(answers.map((text) => answersIn(text).at(-1).status)).toEqual(Array(451).fill(200));
  expect(order.indexOf("Ben")).toBeLessThanOrEqual(200);
});
