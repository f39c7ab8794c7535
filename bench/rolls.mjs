// Durable rolls a second, side by side with the baseline.
import { statSync } from "node:fs";
import { createDatabase, startCluster } from "../test/postgres/cluster.mjs";
import { prepareBaseline } from "./baseline/setup.mjs";
import { median, msFor, report } from "./figures.mjs";
import { BASELINE_ROLLS, load, workFor } from "./load.mjs";
import { fullTableFor } from "./requests.mjs";
import { FIELD_BET, freshSqliteUrl, megabytes, newPlayer, startBaseline, startProduct } from "./servers.mjs";

const ROUNDS = 5;
const SECONDS = 4;

/** Loads the baseline and then each kind of work, round after round. The first round only warms them up. */
async function compare(baselines, products, connections, works) {
  const runs = [
    ["baseline", baselines, BASELINE_ROLLS],
    ...Object.entries(works).map(([name, requests]) => [name, products, requests]),
  ];
  const results = runs.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [, servers, requests]] of runs.entries()) {
      const result = await load(servers, requests, connections, SECONDS);
      if (round > 0) results[index].push(result);
    }
  }
  const medianOf = (index, figure) => median(results[index].map((result) => result[figure]));
  return runs.map(([work], index) => ({
    work,
    connections,
    "a second": medianOf(index, "perSecond"),
    "× baseline": medianOf(index, "perSecond") / medianOf(0, "perSecond"),
    "p99 ms": medianOf(index, "p99"),
  }));
}

export async function rolls() {
  const baselineUrl = freshSqliteUrl();
  await prepareBaseline(baselineUrl);
  const [baseline, product] = [await startBaseline(baselineUrl), await startProduct(freshSqliteUrl())];
  const work = await workFor(product);
  const busy = {
    "craps rolls": work.rolls,
    "craps rolls with a key": work.keyedRolls,
    "Beat That rounds": work.rounds,
  };
  report("SQLite", [
    ...(await compare([baseline], [product], 64, busy)),
    ...(await compare([baseline], [product], 1, { "craps rolls": work.rolls })),
  ]);
  await Promise.all([baseline.stop(), product.stop()]);
}

/** Fourteen seats with thirty bets each, against one seat with one. */
export async function fullTable() {
  const server = await startProduct(freshSqliteUrl());
  const { token, craps } = await newPlayer(server);
  const { full, topUp } = await fullTableFor(server, token);
  const [one, many] = [[], []];
  for (let sample = 0; sample < 600; sample++) {
    await topUp();
    many.push(await msFor(() => server.call("POST", `${full}/rolls`, token)));
    one.push(await msFor(() => server.call("POST", `${craps}/rolls`, token, FIELD_BET)));
  }
  const [oneMs, fullMs] = [one, many].map((times) => median(times.slice(times.length / 2)));
  report("One roll", [{ "with one bet, ms": oneMs, "at a full table, ms": fullMs, ratio: fullMs / oneMs }]);
  await server.stop();
}

export async function postgres() {
  const cluster = await startCluster();
  const [baselineUrl, productUrl] = [await createDatabase(cluster.url), await createDatabase(cluster.url)];
  await prepareBaseline(baselineUrl);
  const baselines = [await startBaseline(baselineUrl), await startBaseline(baselineUrl)];
  const products = [await startProduct(productUrl), await startProduct(productUrl)];
  const work = await workFor(products[0]);
  report("PostgreSQL, two servers", await compare(baselines, products, 64, { "craps rolls": work.rolls }));
  await Promise.all([...baselines, ...products].map((server) => server.stop()));
  await cluster.stop();
}

export async function footprint() {
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) {
    const server = await startProduct(freshSqliteUrl());
    starts.push(server.readyMs);
    await server.stop();
  }

  const url = freshSqliteUrl();
  const bytes = () => statSync(url.slice("file:".length)).size;
  const first = await startProduct(url);
  const work = await workFor(first);
  await first.stop();
  const before = bytes();
  const server = await startProduct(url);
  const { count } = await load([server], work.keyedRolls, 64, 10);
  await server.stop();
  report("Footprint", [
    {
      "ms from start to ready, on a new database": median(starts),
      "bytes on disk a roll, with its key": (bytes() - before) / count,
    },
  ]);
}

export async function memory() {
  const server = await startProduct(freshSqliteUrl());
  const work = await workFor(server);
  const rows = [];
  for (let minute = 1; minute <= 5; minute++) {
    const { perSecond } = await load([server], work.keyedRolls, 64, 60);
    rows.push({
      minute,
      "rolls a second": perSecond,
      MB: megabytes(server.pid, "VmRSS"),
      "peak MB": megabytes(server.pid, "VmHWM"),
    });
  }
  report("Memory under full load, with keys", rows);
  await server.stop();
}
