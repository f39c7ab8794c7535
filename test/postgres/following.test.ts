// What one server does reaches the streams of the other.
import { expect, test } from "vitest";
import { BEAT_THAT, everyItem, ok, start } from "../support/calls/http.js";
import { FIELD_ROLL, roll, seatPlayer } from "../support/calls/load.js";
import { eventually, openStream, range } from "../support/calls/stream.js";
import { connectTo, countWaiting, startServers } from "./support.js";

const servers = await startServers(2);
const [first, second] = servers;
const sql = await connectTo(first.databaseUrl);

const follow = (server, { player, game }) => openStream(server.as(player.token), `${game.path}/stream`);

test("each server streams the actions of both, with no gap and no repeat", async () => {
  const table = await seatPlayer(first);
  const { player, game } = table;
  const early = await Promise.all(servers.map((server) => follow(server, table)));
  const late = [];
  await Promise.all(
    [...servers, ...servers].map(async (server) => {
      for (const count of range(1, 30)) {
        await ok(server.as(player.token).post(`${game.path}/rolls`, FIELD_ROLL));
        if (count === 15) late.push(await follow(server, table));
      }
    }),
  );
  const ended = await ok(player.post(`${game.path}/end`));

  const events = await everyItem(player, `${game.path}/events`);
  for (const stream of [...early, ...late]) {
    expect(await stream.closed).toBe(true);
    expect(stream.events).toEqual(events);
    expect(stream.games.at(-1)).toEqual(ended.game);
  }
});

test("a token that is revoked on one server loses its stream on the other", async () => {
  const table = await seatPlayer(first);
  const { token } = await ok(table.player.post("/v1/players/me/tokens"));
  const [kept, revoked] = await Promise.all([follow(second, table), follow(second, { ...table, player: { token } })]);
  await revoked.reach(table.game.version);
  await ok(table.player.delete("/v1/players/me/tokens"));
  expect(await revoked.closed).toBe(true);
  await kept.reach((await roll(first, table)).game.version);
});

test("a server whose listening connection is killed catches up by itself, and listens again", async () => {
  const table = await seatPlayer(first);
  const stream = await follow(second, table);
  await stream.reach(table.game.version);
  // Stopped, so that the roll surely falls while it does not listen.
  second.child.kill("SIGSTOP");
  const killed = await sql(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'",
  );
  const unheard = await roll(first, table).finally(() => second.child.kill("SIGCONT"));
  expect(killed).toHaveLength(2);
  await stream.reach(unheard.game.version);
  const { game } = await roll(first, table);
  await stream.reach(game.version);
  expect(stream.seqs()).toEqual(range(1, game.version));
});

test("a clock that both servers see run out fires once", async () => {
  const host = await first.signUp();
  const players = [{ name: "Bo" }, { name: "Cy" }, { name: "Di" }];
  const games = await Promise.all(range(1, 5).map(() => start(host, BEAT_THAT, { players, turnSeconds: 3600 })));
  for (const { path } of games) await ok(host.post(`${path}/rolls`));

  // The deadlines pass while neither server can move, so that both are waiting when the lock goes.
  const blocker = await connectTo(first.databaseUrl);
  await blocker('BEGIN; LOCK "Action" IN SHARE MODE');
  await sql(`UPDATE "Game" SET "deadlineMs" = 1, "state" = regexp_replace("state", '"deadlineMs":\\d+', '"deadlineMs":1')
    WHERE "type" = 'beat-that'`);
  await eventually(async () => expect(await countWaiting(sql)).toBe(2));
  await blocker("ROLLBACK");
  await eventually(async () => expect(await sql('SELECT FROM "Game" WHERE "deadlineMs" = 1')).toEqual([]));
  // A write waits behind whatever its server's clock had queued.
  for (const server of servers) await server.signUp();

  for (const { path, seats } of games) {
    const rolled = (await everyItem(host, `${path}/events`)).filter(({ type }) => type === "rolled");
    expect(rolled.map(({ playerId }) => playerId)).toEqual([seats[0].playerId, seats[1].playerId]);
  }
});

test("a stream of all games has the actions of both servers in order, also of games at 40 seats", async () => {
  const teacher = await first.signUp();
  const streams = await Promise.all(servers.map((server) => openStream(server.as(teacher.token), "/v1/stream")));
  const players = range(1, 40).map(() => ({ name: "Child" }));
  const games = await Promise.all(range(1, 8).map(() => start(teacher, BEAT_THAT, { players })));
  await Promise.all(
    [...servers, ...servers].map(async (server) => {
      for (const _ of range(1, 3))
        await Promise.all(games.map(({ path }) => ok(server.as(teacher.token).post(`${path}/rolls`))));
    }),
  );

  for (const { id, path } of games) {
    const seqs = range(1, (await ok(teacher.get(path))).version);
    for (const { events } of streams)
      await eventually(() => expect(events.filter(({ gameId }) => gameId === id).map(({ seq }) => seq)).toEqual(seqs));
  }
});
