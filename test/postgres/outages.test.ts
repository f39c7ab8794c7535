// The database, or the way to it, fails under running servers.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test } from "vitest";
import { atEnd, freshDatabaseUrl } from "../support/servers/database.js";
import { ok } from "../support/calls/http.js";
import {
  expectExactlyTheAnswers,
  expectUnavailable,
  keepRolling,
  roll,
  seatPlayer,
  seatPlayers,
  sendRoll,
} from "../support/calls/load.js";
import { eventually, openStream, range } from "../support/calls/stream.js";
import { startCluster } from "./cluster.mjs";
import { startServers } from "./support.js";

test("two servers ride out a crash of the database, with no answered action lost", async () => {
  const cluster = await startCluster();
  atEnd(() => cluster.stop());
  const servers = await startServers(2, cluster.url);
  const [watched, ...tables] = await seatPlayers(servers[0], 9);
  const stream = await openStream(servers[1].as(watched.player.token), `${watched.game.path}/stream`);
  await stream.reach(watched.game.version);

  const load = keepRolling(tables, (index) => servers[(index + tables[index].answers.length) % 2]);
  for (const _ of range(1, 2)) {
    await load.until("answered", 60);
    await cluster.crash();
    await load.until("unavailable", 16);
    for (const { nobody, as } of servers) {
      await ok(nobody.get("/healthz"));
      await expectUnavailable(nobody.get("/readyz"));
      await expectUnavailable(as(watched.player.token).get(watched.game.path));
    }
    await cluster.start();
    for (const { nobody } of servers) await eventually(() => ok(nobody.get("/readyz")));
    await stream.reach((await roll(servers[0], watched)).game.version);
  }
  await load.until("answered", 60);
  await load.stop();

  expect(load.seen.lost).toBe(0);
  expect(stream.seqs()).toEqual(range(1, watched.answers.at(-1).game.version));
  await expectExactlyTheAnswers(servers[1], [watched, ...tables]);
});

/** A server that reaches its database through a relay, which can lose the answer to a COMMIT or hold answers back. */
async function startBehindRelay(query = "") {
  const url = new URL((await freshDatabaseUrl()) + query);
  const port = Number(url.port);
  const faults = { losesCommit: false, stallsAt: "", resume() {} };
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    near.on("data", (bytes) => {
      far.write(bytes);
      if (faults.stallsAt === "" || !bytes.includes(faults.stallsAt)) return;
      far.pause();
      Object.assign(faults, { stallsAt: "", resume: () => far.resume() });
    });
    far.on("data", (bytes) => {
      if (faults.losesCommit && bytes.includes("COMMIT")) {
        faults.losesCommit = false;
        near.destroy();
      } else near.write(bytes);
    });
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => near.destroy());
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  atEnd(() => void relay.close());
  url.port = relay.address().port;
  const [server] = await startServers(1, url.href);
  return { server, faults };
}

test("a commit whose answer is lost is not run again: the stream shows it, and the retry replays it", async () => {
  const { server, faults } = await startBehindRelay();
  const table = await seatPlayer(server);
  const stream = await openStream(table.player, `${table.game.path}/stream`);
  await stream.reach(table.game.version);

  faults.losesCommit = true;
  await expectUnavailable(sendRoll(server, table));
  expect(await stream.reach(table.game.version + 1)).toMatchObject({ rollCount: 1 });
  await sendRoll(server, table).expect("Idempotent-Replayed", "true");
  await roll(server, table);
  await expectExactlyTheAnswers(server, [table]);
});

test("a batch that stalls halfway leaves nothing behind, even if its connection wakes up later", async () => {
  const { server, faults } = await startBehindRelay("?query_timeout=2500");
  const table = await seatPlayer(server);
  faults.stallsAt = 'UPDATE "Account"';
  await expectUnavailable(sendRoll(server, table));
  faults.resume();
  expect((await roll(server, table)).game.rollCount).toBe(1);
  await expectExactlyTheAnswers(server, [table]);
});

test("/readyz does not wait for a database that has fallen silent", async () => {
  const { server, faults } = await startBehindRelay();
  faults.stallsAt = "INSERT";
  await expectUnavailable(server.nobody.get("/readyz").timeout(20_000));
  await server.nobody.get("/healthz").expect(200);
  faults.resume();
  await eventually(async () => expect((await server.nobody.get("/readyz")).status).toBe(200));
});
