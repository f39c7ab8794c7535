// One caller does its worst inside the default limits, while another player keeps wagering.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent } from "node:http";
import { setTimeout } from "node:timers/promises";
import { createDatabase, startCluster } from "../test/postgres/cluster.mjs";
import { median, msFor, report } from "./figures.mjs";
import { HOGS } from "./hogs.mjs";
import { drain } from "./scenes.mjs";
import { freshSqliteUrl, megabytes, newPlayer, startProduct } from "./servers.mjs";

const ANOTHER_LOOPBACK_ADDRESS = "127.0.0.2";
const WAGER = { method: "POST", body: { amount: 1 } };

/** The hog is a process of its own, so that reading its answers does not delay the player's. */
async function beside(server, name) {
  const { craps, token } = await newPlayer(server);
  const hog = fork(new URL("hog.mjs", import.meta.url), [server.url, name]);
  const exit = once(hog, "exit");
  await Promise.race([once(hog, "message"), exit]);
  async function waitsWith(agent) {
    const waits = [];
    while (hog.exitCode === null) {
      waits.push(await msFor(() => drain(server.url, `${craps}/wagers`, { ...WAGER, token, agent })));
      await setTimeout(5);
    }
    return waits;
  }
  const kept = new Agent({ keepAlive: true });
  await drain(server.url, craps, { token, agent: kept });
  const startMs = performance.now();
  hog.send("go");
  const agents = [kept, new Agent(), new Agent({ localAddress: ANOTHER_LOOPBACK_ADDRESS })];
  const [waits, newcomerWaits, strangerWaits] = await Promise.all(agents.map(waitsWith));
  kept.destroy();
  if (hog.exitCode !== 0) throw new Error(`The caller that ${name} failed`);
  return {
    "one caller": name,
    "its s": (performance.now() - startMs) / 1000,
    "median ms": median(waits),
    "worst ms": Math.max(...waits),
    "on new connections": Math.max(...newcomerWaits),
    "from another address": Math.max(...strangerWaits),
    "peak MB": megabytes(server.pid, "VmHWM"),
  };
}

async function againstEachHog(title, databaseUrl, settings) {
  const server = await startProduct(databaseUrl, settings);
  const rows = [];
  for (const name of Object.keys(HOGS))
    if (name.includes(process.env.BENCH_ONLY ?? "")) rows.push(await beside(server, name));
  report(`Another player's wager, on ${title}`, rows);
  await server.stop();
}

export function fairness() {
  return againstEachHog("SQLite", freshSqliteUrl());
}

/** The callers stand in for the proxy. */
export function proxyFairness() {
  return againstEachHog("SQLite with TRUST_PROXY", freshSqliteUrl(), { TRUST_PROXY: "true" });
}

export async function postgresFairness() {
  const cluster = await startCluster();
  await againstEachHog("PostgreSQL", await createDatabase(cluster.url));
  await cluster.stop();
}
