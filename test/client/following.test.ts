import { beforeAll, expect, test, vi } from "vitest";
import { createClient } from "../../src/client/index.js";
import { startApp } from "../support/servers/app.js";
import { crapsPlayed } from "../support/scenes/games-played.js";
import { CRAPS, everyItem, ok, start } from "../support/calls/http.js";

let app, ana;
beforeAll(async () => {
  app = await startApp();
  ana = await app.signUp("Zoë 🎲");
});

const clientWith = (options?) => createClient({ baseUrl: app.url, token: ana.token, ...options });

async function allOf(updates) {
  const all = [];
  for await (const update of updates) all.push(update);
  return all;
}

test("yields every event once, though connections break inside a frame and bring a byte at a time", async () => {
  const game = await crapsPlayed(ana, 3);
  await ok(ana.post(`${game.path}/end`));
  let connections = 0;
  async function breaking(url, init) {
    if (++connections === 2) return new Response("", { status: 503 });
    // The fourth loses only the end of its last frame, the game as it ended.
    const end = connections < 4 ? 700 : connections === 4 ? -9 : undefined;
    const bytes = new Uint8Array(await (await fetch(url, init)).arrayBuffer()).slice(0, end);
    return new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))));
  }
  const updates = await allOf(clientWith({ fetch: breaking }).follow(game));
  const events = updates.filter(({ kind }) => kind === "event").map(({ event }) => event);
  expect(events).toEqual(await everyItem(ana, `${game.path}/events`));
  expect(updates.at(-1).game.status).toBe("ended");
  expect(connections).toBe(5);
  expect(updates.filter(({ kind }) => kind === "reconnecting")).toHaveLength(4);
});

test("follows live play with a watch key, to the end of the game", async () => {
  const game = await start(ana, CRAPS);
  const { version: after, watchKey } = game;
  const seen = [];
  for await (const update of clientWith({ token: undefined }).follow(game, { after, watchKey })) {
    seen.push(update.event?.type ?? update.kind);
    if (update.game?.status === "open") await ok(ana.post(`${game.path}/${update.game.rollCount ? "end" : "rolls"}`));
  }
  expect(seen).toEqual(["game", "drawn", "rolled", "game", "ended", "game"]);
  expect(await allOf(clientWith().follow(game, { after: 5 }))).toEqual([]);
});

test("hangs up when the loop is left or the signal fires, and throws when the game cannot be read", async () => {
  const game = await start(ana, CRAPS);
  const signals = [];
  const client = clientWith({ fetch: (url, init) => signals.push(init.signal) && fetch(url, init) });
  const left = client.follow(game);
  await left.next();
  await left.return();

  const stop = new AbortController();
  for await (const { kind } of client.follow(game, { signal: stop.signal }))
    if (kind === "game") setImmediate(() => stop.abort());
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  await expect(allOf(clientWith({ token: undefined }).follow(game))).rejects.toMatchObject({ code: "not-found" });
});

test("gives up on a connection that has gone silent", async () => {
  const silent = (_, { signal }) =>
    new Response(new ReadableStream({ start: (body) => signal.addEventListener("abort", () => body.error()) }));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const first = clientWith({ fetch: silent }).follow({ type: "craps", id: "gam_quiet" }).next();
  await vi.advanceTimersByTimeAsync(40_000);
  vi.useRealTimers();
  expect((await first).value).toEqual({ kind: "reconnecting" });
});
