// Starts the built product and the baseline on loopback, and talks to them. Memory is read from /proc, so from Linux.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "../test/postgres/cluster.mjs";

export const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
export const OPERATOR_KEY = randomUUID();
export const FOLDER = mkdtempSync(join(tmpdir(), "dicehall-bench-"));

const running = new Set();
process.once("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(FOLDER, { recursive: true, force: true });
});

export function freshSqliteUrl() {
  return `file:${join(FOLDER, `${randomUUID()}.db`)}`;
}

/** Resident memory now (VmRSS) or at its peak (VmHWM). */
export function megabytes(pid, field) {
  const kibibytes = new RegExp(`${field}:\\s+(\\d+)`, "u").exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
  return Math.round((kibibytes * 1024) / 1e6);
}

async function startServer(script, env) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const startMs = performance.now();
  const log = openSync(join(FOLDER, `${port}.log`), "w");
  const child = spawn(process.execPath, [script], {
    cwd: FOLDER,
    env: { ...env, PORT: port },
    stdio: ["ignore", log, "inherit"],
  });
  running.add(child);
  while (!(await fetch(`${url}/readyz`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || performance.now() - startMs > 30_000) throw new Error(`${script} did not start`);
    await setTimeout(10);
  }

  return {
    url,
    pid: child.pid,
    readyMs: performance.now() - startMs,
    async call(method, path, token, body) {
      const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
      const answer = await fetch(url + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
      const text = await answer.text();
      if (!answer.ok) throw new Error(`${method} ${path} answered ${answer.status}: ${text}`);
      return answer.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
    },
    async stop() {
      child.kill();
      await once(child, "exit");
      running.delete(child);
    },
  };
}

/** Default logging and durability. The rate limit is counted as ever, but set too high to be met. */
export function startProduct(databaseUrl, settings) {
  return startServer(MAIN, { DATABASE_URL: databaseUrl, OPERATOR_KEY, RATE_LIMIT: "1000000000", ...settings });
}

export function startBaseline(databaseUrl) {
  return startServer(fileURLToPath(new URL("baseline/server.mjs", import.meta.url)), { DATABASE_URL: databaseUrl });
}

/** A new player with an account, and a game of each kind. */
export async function newPlayer(server, name = "Player") {
  const { id, token } = await server.call("POST", "/v1/players", OPERATOR_KEY, { name });
  const account = await server.call("POST", "/v1/accounts", token, { balance: 1_000_000 });
  const start = async (games) => `${games}/${(await server.call("POST", games, token)).id}`;
  return {
    id,
    token,
    accountId: account.id,
    craps: await start("/v1/craps/games"),
    beatThat: await start("/v1/beat-that/games"),
  };
}

export const FIELD_BET = { bets: [{ type: "field", amount: 5 }] };
