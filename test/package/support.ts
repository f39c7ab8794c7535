import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { atEnd, freshFolder } from "../support/servers/database.js";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { whenReady } from "../support/servers/process.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** What `npm run` adds would point a new npm back at the checkout, and at its settings. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_config_local_prefix|npm_config_allow_scripts|npm_package_|NODE_ENV)/u.test(name),
  ),
);

export async function run(cwd, command, args, env = {}) {
  const options = { cwd, env: { ...ENV, ...env }, maxBuffer: 50_000_000 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function packed() {
  const folder = freshFolder();
  await run(ROOT, "npm", ["pack", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]);
}

/** A new project, after `npm install` with these arguments. */
export async function projectWith(...args) {
  const project = freshFolder();
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(project, "npm", ["install", "--no-audit", "--no-fund", ...args]);
  return project;
}

export function serveFrom(project, [command, ...args] = ["npx", "--no", "dicehall"]) {
  // In a process group of its own, because a signal to npx ends only its shell and leaves the server running.
  const child = spawn(command, args, { cwd: project, env: { ...ENV, PORT: "0" }, detached: true });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (text) => (output.stdout += text));
  child.stderr.on("data", (text) => (output.stderr += text));
  const exit = once(child, "close").then(() => output);
  const stop = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid), "SIGTERM");
    return exit;
  };
  atEnd(stop);
  return whenReady({ child, output, exit, stop });
}

export async function whatItServes(server) {
  const ana = await server.signUp();
  const round = await ok(ana.post(`${(await start(ana, BEAT_THAT)).path}/rounds`));
  const wager = await ok(ana.post(`${(await start(ana, CRAPS)).path}/wagers`, { amount: 10 }));
  const text = async (path) => (await fetch(new URL(path, server.url))).text();
  const script = /src="(.+?\.js)"/u.exec(await text("/"))[1];
  return {
    round: round.game.round.status,
    won: Math.abs(wager.account.balance - 1000),
    docs: (await text("/docs")).includes("swagger-ui"),
    page: (await text(script)).includes("Beat that!"),
  };
}

export const EVERYTHING = { round: "done", won: 10, docs: true, page: true };
