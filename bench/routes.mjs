// Every route and command, on a small database and on one a hundred times larger.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createHall } from "../dist/app/hall.js";
import { parseSettings } from "../dist/app/settings.js";
import { playOverdueTurns } from "../dist/hall/games/clock.js";
import { withSqliteFile } from "../dist/store/sqlite/file.js";
import { openDatabase } from "../dist/store/store.js";
import { createDatabase, startCluster } from "../test/postgres/cluster.mjs";
import { median, msFor, percentile, report } from "./figures.mjs";
import { fill } from "./fill.mjs";
import { requestsFor } from "./requests.mjs";
import { FIELD_BET, FOLDER, freshSqliteUrl, MAIN, megabytes, newPlayer, startProduct } from "./servers.mjs";

const SIZES = { small: 1000, large: Number(process.env.BENCH_PLAYERS ?? 100_000) };
const SAMPLES = 31;

/** Takes turns between the two databases, so that a slow moment falls on both. */
async function smallAndLarge(request, sides, timeOnce) {
  const times = sides.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++)
    for (const [index, side] of sides.entries()) times[index].push(await timeOnce(side));
  const [small, large] = times.map(median);
  return { request, "small ms": small, "large ms": large, ratio: large / small };
}

async function timeRoutes(sides) {
  for (const side of sides) side.requests = await requestsFor(side.server, side);
  const names = Object.keys(sides[0].requests).toSorted();
  const { paths } = await sides[0].server.call("GET", "/openapi.json");
  for (const { operationId } of Object.values(paths).flatMap((methods) => Object.values(methods))) {
    if (!names.some((name) => name.split(" ")[0] === operationId)) throw new Error(`No request times ${operationId}`);
  }

  const rows = [];
  for (const name of names) {
    rows.push(
      await smallAndLarge(name, sides, async ({ server, requests }) => {
        const request = typeof requests[name] === "function" ? await requests[name]() : requests[name];
        return msFor(() => server.call(...request));
      }),
    );
  }
  const halls = await Promise.all(sides.map(async ({ url }) => createHall(await openDatabase(url), parseSettings({}))));
  rows.push(
    await smallAndLarge("the clock's sweep", halls, (hall) => msFor(() => playOverdueTurns(hall, console.error))),
  );
  await Promise.all(halls.map((hall) => hall.store.close()));
  return rows;
}

/** Does a long job while one player keeps rolling. The job returns its peak memory. */
async function besidePlay({ server }, job) {
  const { craps, token } = await newPlayer(server);
  const progress = { isDone: false };
  const startMs = performance.now();
  const running = job().finally(() => (progress.isDone = true));
  const rolls = [];
  while (!progress.isDone) rolls.push(await msFor(() => server.call("POST", `${craps}/rolls`, token, FIELD_BET)));
  return { s: (performance.now() - startMs) / 1000, MB: await running, "roll p99 ms": percentile(rolls, 0.99) };
}

const command = (url, ...args) => program(process.execPath, [MAIN, ...args], { DATABASE_URL: url });

async function program(name, args, env) {
  const child = spawn(name, args, { cwd: FOLDER, env, stdio: "ignore" });
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, megabytes(child.pid, "VmHWM"))), 20);
  const [code] = await once(child, "exit");
  clearInterval(watch);
  if (code !== 0) throw new Error(`${name} ${args.slice(0, 2).join(" ")} exited with ${code}`);
  return peak;
}

function longJobs({ server, url, token, accountId, longGame, size }) {
  async function download(path, accept) {
    const answer = await fetch(server.url + path, { headers: { accept, authorization: `Bearer ${token}` } });
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
    let peak = 0;
    for await (const chunk of answer.body) {
      peak = Math.max(peak, megabytes(server.pid, "VmRSS"));
      if (Buffer.from(chunk).includes("event: game")) break;
    }
    return peak;
  }
  const copy = join(FOLDER, `${size}.backup`);
  const restored = freshSqliteUrl();
  return {
    "CSV of the long ledger": () => download(`/v1/accounts/${accountId}/entries`, "text/csv"),
    "CSV of a manager's leaderboard": () => download("/v1/leaderboards/beat-that?scope=managed", "text/csv"),
    "catching up the long game's stream": () => download(`${longGame}/stream`, "text/event-stream"),
    token: () => command(url, "token", "Player 7"),
    "verify the long game": () => command(url, "verify", server.url + longGame, "--token", token),
    audit: () => command(url, "audit"),
    "copy to SQLite": () => command(url, "copy", freshSqliteUrl()),
    ...(url.startsWith("file:")
      ? { backup: () => command(url, "backup", copy), restore: () => command(restored, "restore", copy) }
      : {
          reseed: () => command(url, "reseed"),
          pg_dump: () => program("pg_dump", ["--format=custom", `--file=${copy}`, url]),
          pg_restore: async () =>
            program("pg_restore", ["--single-transaction", `--dbname=${await createDatabase(url)}`, copy]),
        }),
  };
}

async function timeLongJobs(sides) {
  const rows = new Map();
  for (const side of sides) {
    for (const [job, run] of Object.entries(longJobs(side))) {
      const figures = Object.entries(await besidePlay(side, run)).map(([name, value]) => [
        `${side.size} ${name}`,
        value,
      ]);
      rows.set(job, { job, ...rows.get(job), ...Object.fromEntries(figures) });
    }
  }
  return [...rows.values()];
}

async function goWide(title, filled) {
  const sides = [];
  for (const size of Object.keys(SIZES)) sides.push({ size, ...(await filled(size)) });
  for (const side of sides) side.server = await startProduct(side.url);
  report(
    `Routes on ${title}: ${SIZES.small} and ${SIZES.large} players, with 20 rolls for each`,
    await timeRoutes(sides),
  );
  report(`Long jobs on ${title}, while one player keeps rolling`, await timeLongJobs(sides));
  await Promise.all(sides.map(({ server }) => server.stop()));
}

/** Filling takes some minutes, so BENCH_DATA may name a folder in which the files are kept for the next run. */
async function filledFile(size) {
  const folder = process.env.BENCH_DATA ?? FOLDER;
  mkdirSync(folder, { recursive: true });
  const [path, notes] = ["db", "json"].map((ending) => join(folder, `${SIZES[size]}.${ending}`));
  if (!existsSync(notes)) writeFileSync(notes, JSON.stringify(await fill(`file:${path}`, SIZES[size])));
  // As if each public game had just been played, because the lobby of a kept file has long emptied.
  withSqliteFile(path, 0, (file) =>
    file.exec(`INSERT OR REPLACE INTO "LobbySpot" SELECT "id", "type", ${Date.now() + 3_600_000} FROM "Game"
      WHERE "visibility" = 'public' AND "status" = 'open'`),
  );
  return { path, url: `file:${path}`, ...JSON.parse(readFileSync(notes, "utf8")) };
}

export function routes() {
  return goWide("SQLite", filledFile);
}

export async function postgresRoutes() {
  const cluster = await startCluster();
  await goWide("PostgreSQL", async (size) => {
    const [filled, url] = [await filledFile(size), await createDatabase(cluster.url)];
    await command(filled.url, "copy", url);
    return { ...filled, url };
  });
  await cluster.stop();
}
