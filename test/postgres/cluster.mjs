// A throwaway PostgreSQL cluster on a free loopback port, made from this machine's own binaries.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { constants, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Client } from "pg";

/** Debian keeps the server's programs off the PATH, in one folder a version. */
const DEBIAN_VERSIONS = "/usr/lib/postgresql";

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).toSorted((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  const found = folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
  if (found !== undefined) return found;
  throw new Error(`No PostgreSQL server was found: put initdb and postgres on the PATH, or apt install postgresql.`);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })));
  return { uid, gid };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function whenAccepting(server) {
  let log = "";
  return new Promise((resolve, reject) => {
    const look = (text) => {
      log += text;
      if (!log.includes("ready to accept connections")) return;
      server.stderr.off("data", look);
      resolve();
    };
    server.stderr.setEncoding("utf8").on("data", look);
    server.once("error", reject).once("close", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** Left to itself, a signal would end the process without its exit handlers. */
const exitOnSignal = (signal) => process.exit(128 + constants.signals[signal]);

/**
 * Returns the `url` of the superuser's database. `crash()` ends the server without a checkpoint, `start()` brings it
 * back on the same port, and `stop()` removes it all, as the end of this process also does. `files` go in its folder,
 * for `moreSettings` to name as ../<file>.
 */
export async function startCluster({ files = {}, moreSettings = [] } = {}) {
  const binaries = findBinaries();
  const user = unprivilegedUser();
  const port = await freePort();
  const password = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), "dicehall-postgres-"));
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" }, stdio: ["ignore", "ignore", "pipe"] };
  let server;
  let ended;

  function remove() {
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, exitOnSignal);
    server?.kill("SIGQUIT");
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
  process.once("exit", remove);
  for (const signal of SIGNALS) process.once(signal, exitOnSignal);

  async function start() {
    const settings = [
      `port=${port}`,
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      "max_connections=200",
      ...moreSettings,
    ];
    server = spawn(join(binaries, "postgres"), ["-D", "data", ...settings.flatMap((each) => ["-c", each])], options);
    ended = new Promise((resolve) => server.once("close", resolve));
    await whenAccepting(server);
  }

  async function crash() {
    server.kill("SIGQUIT");
    await ended;
  }

  for (const [name, content] of Object.entries({ password, ...files })) {
    writeFileSync(join(folder, name), content, { mode: 0o600 });
    if (user) chownSync(join(folder, name), user.uid, user.gid);
  }
  if (user) chownSync(folder, user.uid, user.gid);
  const initdb = "-D data -U dicehall --pwfile password --auth scram-sha-256 -E UTF8 --no-locale --no-sync";
  execFileSync(join(binaries, "initdb"), initdb.split(" "), options);
  await start();

  return {
    url: `postgresql://dicehall:${password}@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async stop() {
      await crash();
      remove();
    },
  };
}

/** Returns the URL of a new, empty database in the cluster. */
export async function createDatabase(clusterUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new Client(clusterUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(`/${name}`, clusterUrl).href;
}
