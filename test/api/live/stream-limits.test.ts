import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { createConnection } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { skippableTimeouts } from "../../support/servers/clock.mjs";
import { BEAT_THAT, ok, refused, start } from "../../support/calls/http.js";
import { connect, eventually, openStream, range, readStream } from "../../support/calls/stream.js";
import { manage, withNewToken } from "../../support/scenes/tables.js";

async function publicGame(env = {}, body = {}) {
  const app = await startApp(env);
  const ana = await app.signUp();
  const game = await start(ana, BEAT_THAT, { visibility: "public", ...body });
  const openStreamsReach = (count) =>
    eventually(async () => {
      const { text } = await app.operator.get("/metrics");
      expect(Number(/^dicehall_open_streams (\d+)$/mu.exec(text)[1])).toBe(count);
    });
  return { app, ana, path: game.path, streamPath: `${game.path}/stream`, openStreamsReach };
}

/** The server's side of the next request. */
function nextResponse() {
  return new Promise((resolve) => {
    const take = ({ response }) => {
      unsubscribe("http.server.request.start", take);
      resolve(response);
    };
    subscribe("http.server.request.start", take);
  });
}

test("a reader that stops reading holds little memory, is dropped, and can resume", async () => {
  // Long names in a full game make about 40 kB a round, to fill the system's socket buffers soon.
  const players = range(1, 40).map(() => ({ name: "骰".repeat(40) }));
  const { app, ana, path, streamPath, openStreamsReach } = await publicGame({}, { players, rules: { dice: 10 } });
  const timeouts = skippableTimeouts();
  onTestFinished(() => timeouts.restore());
  const [serverSide, stalled] = await Promise.all([nextResponse(), connect(app.nobody, streamPath)]);
  const play = async () => (await Promise.all(range(1, 10).map(() => ok(ana.post(`${path}/rounds`))))).at(-1);

  for (let bursts = 0; !serverSide.writableNeedDrain && !serverSide.destroyed; bursts++) {
    expect(bursts, "the socket never filled").toBeLessThan(100);
    await play();
  }
  for (let bursts = 0; bursts < 3; bursts++) {
    await play();
    expect(serverSide.writableLength).toBeLessThan(200_000);
  }
  timeouts.skip(5000);
  await openStreamsReach(0);

  const cut = readStream(stalled);
  expect(await cut.closed, "a cut, and not a clean end").toBe(false);
  const { game } = await ok(ana.post(`${path}/end`));
  const rest = await openStream(app.nobody, streamPath, { "last-event-id": String(cut.seqs().at(-1)) });
  await rest.closed;
  expect([...cut.seqs(), ...rest.seqs()]).toEqual(range(1, game.version));
});

test("an idle stream gets a heartbeat every 15 seconds", async () => {
  const { app, streamPath } = await publicGame();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const stream = await openStream(app.nobody, streamPath);

  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();

  await eventually(() => expect(stream.comments).toEqual(["heartbeat", "heartbeat"]));
});

const from = (address) => ({ "x-forwarded-for": address });
const statusesOf = async (streams) => (await Promise.all(streams)).map(({ status }) => status);

test("streams beyond MAX_STREAMS are refused until one closes", async () => {
  const { app, ana, streamPath, openStreamsReach } = await publicGame({ MAX_STREAMS: "2" });
  const [first] = await Promise.all([app.nobody, await app.signUp()].map((each) => openStream(each, streamPath)));
  await refused(ana.get(streamPath).expect("Retry-After", "1"), 503, "unavailable");

  first.close();
  await openStreamsReach(1);

  expect((await openStream(ana, streamPath)).status).toBe(200);
});

test("a household has a quarter of the streams, whichever tokens it uses", async () => {
  const { app, ana, streamPath, openStreamsReach } = await publicGame({ MAX_STREAMS: "11" });
  const child = await withNewToken(app, ana, (await manage(ana, "Cleo")).id);
  const [first] = await Promise.all([ana, child].map((each) => openStream(each, streamPath)));

  for (const each of [ana, child, await withNewToken(app, ana, "me")])
    expect((await refused(each.get(streamPath), 429, "rate-limited")).detail).toContain("The limit is 2 ");
  const others = [await app.signUp("Ben"), app.nobody, app.operator];
  expect(await statusesOf(others.map((each) => openStream(each, streamPath)))).toEqual([200, 200, 200]);

  first.close();
  await openStreamsReach(4);
  expect((await openStream(child, streamPath)).status).toBe(200);
});

test("an address without a token has a quarter of the streams, and all such addresses half", async () => {
  const { app, ana, streamPath } = await publicGame({ MAX_STREAMS: "8", TRUST_PROXY: "true" });
  const watch = (address) => openStream(app.nobody, streamPath, from(address));
  expect(await statusesOf(["2001:db8::1", "2001:db8::2"].map(watch))).toEqual([200, 200]);
  await refused(app.nobody.get(streamPath).set(from("2001:db8::3")), 429, "rate-limited");

  expect(await statusesOf(["192.0.2.1", "192.0.2.2"].map(watch))).toEqual([200, 200]);
  await refused(app.nobody.get(streamPath).set(from("192.0.2.3")), 503, "unavailable");

  const players = [ana, ana, await app.signUp("Ben"), await app.signUp("Cleo")];
  const streams = players.map((each) => openStream(each, streamPath, from("2001:db8::1")));
  expect(await statusesOf(streams)).toEqual([200, 200, 200, 200]);
});

test("MAX_STREAMS=0 allows no stream", async () => {
  const { app, ana, streamPath } = await publicGame({ MAX_STREAMS: "0" });
  for (const each of [ana, app.nobody]) await refused(each.get(streamPath), 503, "unavailable");
});

test("streams that were pipelined on one connection wait for the first, and all end with it", async () => {
  const { app, streamPath, openStreamsReach } = await publicGame({ MAX_STREAMS: "12" });
  const { hostname, port } = new URL(app.url);
  const socket = createConnection(Number(port), hostname);
  socket.write(`GET ${streamPath} HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(3));
  await openStreamsReach(1);

  socket.destroy();

  await openStreamsReach(0);
  expect((await openStream(app.nobody, streamPath)).status).toBe(200);
});

test("a HEAD request gets the headers and holds no stream", async () => {
  const { app, streamPath, openStreamsReach } = await publicGame();
  const { headers } = await fetch(app.url + streamPath, { method: "HEAD" });
  expect(headers.get("content-type")).toBe("text/event-stream; charset=utf-8");
  await openStreamsReach(0);
});

test("a stopping server ends its streams cleanly", async () => {
  const { app, streamPath } = await publicGame();
  const stream = await openStream(app.nobody, streamPath);
  await stream.reach(2);
  await app.close();
  expect(await stream.closed).toBe(true);
});
