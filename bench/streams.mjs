import { get } from "node:http";
import { setTimeout } from "node:timers/promises";
import { median, percentile, report } from "./figures.mjs";
import { FIELD_BET, freshSqliteUrl, megabytes, newPlayer, startProduct } from "./servers.mjs";

const ROLLS = 200;

/** Resolves once the stream has caught up. `onGame` is then called for each later action, whose last frame is the game. */
function openStream(server, { craps, token }, onGame) {
  return new Promise((resolve, reject) => {
    get(`${server.url}${craps}/stream`, { agent: false, headers: { authorization: `Bearer ${token}` } }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A stream answered ${response.statusCode}`));
      let isCaughtUp = false;
      response.on("data", (chunk) => {
        if (!chunk.includes("event: game")) return;
        if (isCaughtUp) onGame();
        isCaughtUp = true;
        resolve();
      });
    }).on("error", reject);
  });
}

async function openStreams(count, open) {
  for (let opened = 0; opened < count; opened += 100)
    await Promise.all(Array.from({ length: 100 }, (_, index) => open(opened + index)));
}

async function fanOut(count) {
  const server = await startProduct(freshSqliteUrl());
  const player = await newPlayer(server);
  let arrived;
  await openStreams(count, () => openStream(server, player, () => arrived()));
  const times = [];
  for (let roll = 0; roll < ROLLS; roll++) {
    const startMs = performance.now();
    let waiting = count;
    const everywhere = new Promise((resolve) => (arrived = () => --waiting === 0 && resolve(performance.now())));
    await server.call("POST", `${player.craps}/rolls`, player.token, FIELD_BET);
    times.push((await everywhere) - startMs);
    await setTimeout(20);
  }
  const row = {
    streams: `${count} on one game`,
    "median ms": median(times),
    "p99 ms": percentile(times, 0.99),
    "peak MB": megabytes(server.pid, "VmHWM"),
  };
  await server.stop();
  return row;
}

async function idle(count) {
  const server = await startProduct(freshSqliteUrl());
  const players = await Promise.all(Array.from({ length: 250 }, () => newPlayer(server)));
  await openStreams(count, (index) => openStream(server, players[index % players.length], () => {}));
  // Long enough for every stream to have a heartbeat.
  await setTimeout(16_000);
  const row = { streams: `${count} idle`, "peak MB": megabytes(server.pid, "VmHWM") };
  await server.stop();
  return row;
}

export async function streams() {
  report("Streams: from sending a roll until the last reader has it", [await fanOut(1000), await idle(5000)]);
}
