// One caller with hundreds of connections, and another behind it.
import { expect, test } from "vitest";
import { startApp } from "../../support/app.js";
import { eventually, range } from "../../support/stream.js";
import { answersIn, openWire, requestText } from "../../support/wire.js";

let server;
const app = await startApp({}, { beforeListen: (made) => (server = made) });
const party = { household: "busy", member: "busy" };
const readMe = ({ token }, headers?) => requestText("GET", "/v1/players/me", { token, headers });

test.each([
  ["writes", (work) => app.hall.store.queue.submit({}, async () => work(), party)],
  ["reads", (work) => app.hall.store.turns.run(party, work)],
])("waiting connections are accepted without a round of %s for each", async (_, run) => {
  const seen = { accepted: 0, atRounds: new Set() };
  const count = () => seen.accepted++;
  server.on("connection", count);
  const opening = Promise.all(range(1, 200).map(() => openWire(app)));

  while (seen.accepted < 200) await run(() => seen.atRounds.add(seen.accepted));

  server.off("connection", count);
  expect(seen.atRounds.size).toBeLessThan(20);
  for (const { socket } of await opening) socket.destroy();
});

test.each([
  ["new", false],
  ["used", true],
])("a request is read before most of those that 450 %s connections sent just before it", async (_, isUsed) => {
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
