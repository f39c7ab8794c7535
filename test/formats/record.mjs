// Records what a release stores: node test/formats/record.mjs <its built checkout> <its format's number>
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { createDatabase, startCluster } from "../postgres/cluster.mjs";
import { playScene } from "./scene.mjs";

const OPERATOR_KEY = "operator-key-for-tests-0123456789abcdef";
const [checkout, format] = process.argv.slice(2);
const main = resolve(checkout, "dist/cli/main.js");
const folder = join(import.meta.dirname, format);
if (existsSync(folder)) throw new Error(`Format ${format} is already recorded, and a recording never changes.`);
mkdirSync(folder);

/** `whileServing` runs after the scene, before the server stops. */
async function record(kind, DATABASE_URL, whileServing) {
  const env = { DATABASE_URL, OPERATOR_KEY, PORT: "0", ALLOW_LOADED_DICE: "true", LOG_LEVEL: "silent" };
  const server = spawn(process.execPath, [main], { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [ready] = await once(createInterface(server.stdout), "line");
    const { writes, reads, ...rest } = await playScene(/(http:\S+)\/docs/u.exec(ready)[1], OPERATOR_KEY);
    const lines = [rest, ...writes, ...reads].map((line) => `${JSON.stringify(line)}\n`);
    writeFileSync(join(folder, `${kind}.jsonl`), lines.join(""));
    whileServing(env);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

await record("sqlite", `file:${join(folder, "database.sqlite")}`, (env) =>
  execFileSync(process.execPath, [main, "backup", join(folder, "backup.sqlite")], { env }),
);

const cluster = await startCluster();
await record("postgresql", await createDatabase(cluster.url), ({ DATABASE_URL }) =>
  execFileSync("pg_dump", ["--no-owner", "--inserts", `--file=${join(folder, "postgresql.sql")}`, DATABASE_URL]),
);
await cluster.stop();
