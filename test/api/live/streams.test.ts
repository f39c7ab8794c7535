import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { eventually, openStream, range } from "../../support/calls/stream.js";
import { gameOfStrangers } from "../../support/scenes/tables.js";

const app = await startApp();
const shapeOf = (stream) => stream.frames.map(({ event, id }) => event ?? Number(id));

async function soloGame(body = {}) {
  const ana = await app.signUp();
  return [await start(ana, BEAT_THAT, body), ana];
}

/** A write that keeps its transaction open until it is told to finish, or to fail. */
function slowWrite() {
  const write = { hasStarted: false };
  const told = new Promise((resolve, reject) => Object.assign(write, { resolve, reject }));
  const work = () => {
    write.hasStarted = true;
    return told;
  };
  // A household of its own, because one that has filled a batch sits out the next.
  const household = crypto.randomUUID();
  const done = app.hall.store.queue.submit({}, work, { household, member: household });
  return {
    started: () => eventually(() => expect(write.hasStarted).toBe(true)),
    async finish() {
      write.resolve();
      await done;
    },
    async fail() {
      write.reject(new Error("Rolled back"));
      await expect(done).rejects.toThrow("Rolled back");
    },
  };
}

async function holdCommit() {
  const write = slowWrite();
  await write.started();
  return write;
}

test("events come unnamed with their seq, and the game follows the catching up and each action", async () => {
  const [{ path }, ana] = await soloGame();
  const stream = await openStream(ana, `${path}/stream`);
  await stream.reach(2);

  const played = await ok(ana.post(`${path}/rounds`));
  const ended = await ok(ana.post(`${path}/end`));

  expect(await stream.closed).toBe(true);
  expect(shapeOf(stream)).toEqual([1, 2, "game", ...range(3, 9), "game", 10, "game"]);
  expect(stream.frames.filter(({ event }) => event).map(({ id }) => id)).toEqual([undefined, undefined, undefined]);
  expect(stream.events).toEqual(await everyItem(ana, `${path}/events`));
  expect(stream.games.slice(1)).toEqual([played.game, ended.game]);
});

test("Last-Event-ID comes before ?after, and an ended game with nothing left answers 204", async () => {
  const [{ path }, ana] = await soloGame({ rules: { rounds: 1 } });
  await ok(ana.post(`${path}/rounds`));
  const read = async (query, headers) => {
    const stream = await openStream(ana, `${path}/stream${query}`, headers);
    await stream.closed;
    return [stream.status, ...shapeOf(stream)];
  };

  expect(await read("?after=7")).toEqual([200, 8, 9, 10, "game"]);
  expect(await read("?after=2", { "last-event-id": "9" })).toEqual([200, 10, "game"]);
  expect(await read("?after=2", { "last-event-id": "10" })).toEqual([204]);
  expect(await read("?after=99")).toEqual([204]);
  await refused(ana.get(`${path}/stream`).set("Last-Event-ID", "latest"), 400, "invalid-request");
});

test("an idle game's headers, CORS included, and its state arrive before anything happens", async () => {
  const [{ path, watchKey, version }] = await soloGame();
  const origin = "http://localhost:5173";

  const stream = await openStream(app.nobody, `${path}/stream?watchKey=${watchKey}&after=${version}`, { origin });

  expect(stream.headers).toMatchObject({
    "content-type": "text/event-stream; charset=utf-8",
    "access-control-allow-origin": origin,
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  await stream.reach(version);
  expect([shapeOf(stream), stream.comments]).toEqual([["game"], []]);
});

test("streams that connect and resume in the middle of heavy play have no gap and no repeat", async () => {
  const [{ path }, ana] = await soloGame({ players: [{ name: "Ben" }, { name: "Cleo" }] });
  const streams = [];
  const resumed = [];
  let resuming = await openStream(ana, `${path}/stream`);
  const resume = async () => {
    resuming.close();
    await resuming.closed;
    resumed.push(...resuming.events);
    resuming = await openStream(ana, `${path}/stream`, { "last-event-id": String(resumed.at(-1)?.seq ?? 0) });
  };

  // Each burst of play has a new reader and a reconnect in its midst.
  for (let burst = 0; burst < 12; burst++) {
    const rounds = () => range(1, 6).map(() => ok(ana.post(`${path}/rounds`)));
    const joining = () => openStream(ana, `${path}/stream`).then((stream) => streams.push(stream));
    await Promise.all([...rounds(), joining(), resume(), ...rounds()]);
  }
  const { game } = await ok(ana.post(`${path}/end`));
  await Promise.all([resuming, ...streams].map(({ closed }) => closed));

  const history = await everyItem(ana, `${path}/events`);
  expect(history.map(({ seq }) => seq)).toEqual(range(1, game.version));
  expect([...resumed, ...resuming.events]).toEqual(history);
  for (const { events, frames } of streams) {
    expect(events).toEqual(history);
    const isInStep = ({ event, data }, index) => event !== "game" || data.version === frames[index - 1].data.seq;
    expect(frames.every(isInStep), "each game is the one that the events before it lead to").toBe(true);
  }
});

test("each of many actions in one commit is followed by its own game", async () => {
  const [{ path, version }, ana] = await soloGame();
  const stream = await openStream(ana, `${path}/stream`);
  await stream.reach(version);
  const holding = await holdCommit();

  const rounds = range(1, 100).map(() => ok(ana.post(`${path}/rounds`)));
  await eventually(() => expect(app.hall.store.queue.depth).toBe(100));
  await holding.finish();
  const versions = (await Promise.all(rounds)).map(({ game }) => game.version).toSorted((a, b) => a - b);

  await stream.reach(versions.at(-1));
  expect(stream.games.map((game) => game.version)).toEqual([version, ...versions]);
});

test("nothing reaches a stream before it is committed, or from a transaction that is rolled back", async () => {
  const [{ path, version }, ana] = await soloGame();
  const early = await openStream(ana, `${path}/stream`);
  await early.reach(version);

  // The round and a slow write wait for the same commit, so the round is decided while its transaction stays open.
  const before = await holdCommit();
  const round = ok(ana.post(`${path}/rounds`));
  await eventually(() => expect(app.hall.store.queue.depth).toBe(1));
  const sameCommit = slowWrite();
  await before.finish();
  await sameCommit.started();

  const late = await openStream(ana, `${path}/stream`);
  await late.reach(version);
  for (const stream of [early, late]) expect(shapeOf(stream)).toEqual([1, 2, "game"]);

  // The round is decided afresh, with another commitment, and only that one may be seen.
  await sameCommit.fail();
  const { game, events } = await round;
  for (const stream of [early, late]) {
    expect(await stream.reach(game.version)).toEqual(game);
    expect(stream.events.slice(2)).toEqual(events);
  }
});

test("only those at the table get the keys, though all share one stream of updates", async () => {
  const [{ path, inviteCode }, ana] = await soloGame({ visibility: "public", externalId: "mine" });
  const ben = await app.signUp("Ben");
  const streams = await Promise.all([ana, ben, app.nobody].map((each) => openStream(each, `${path}/stream`)));
  const codesAfter = async (action) => {
    const { game } = await ok(action);
    return (await Promise.all(streams.map((stream) => stream.reach(game.version)))).map((each) => each.inviteCode);
  };

  expect(await codesAfter(ana.post(`${path}/rounds`))).toEqual([inviteCode, null, null]);
  expect(await codesAfter(ben.post(`${path}/seats`))).toEqual([inviteCode, inviteCode, null]);
  expect(await codesAfter(ana.delete(`${path}/seats/${ben.id}`))).toEqual([expect.any(String), null, null]);
});

test("a removal closes the streams of the stranger and of the old watch key, before the new keys are sent", async () => {
  const [{ path, watchKey }, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);
  const kept = await openStream(ana, `${path}/stream`);
  const closing = [
    await openStream(ben, `${path}/stream`),
    await openStream(app.nobody, `${path}/stream?watchKey=${watchKey}`),
  ];
  await Promise.all(closing.map((stream) => stream.reach(3)));

  const { game } = await ok(ana.delete(`${path}/seats/${ben.id}`));

  for (const stream of closing) {
    expect(await stream.closed).toBe(true);
    expect(shapeOf(stream)).toEqual([1, 2, 3, "game"]);
  }
  expect(await kept.reach(game.version)).toEqual(game);
});
