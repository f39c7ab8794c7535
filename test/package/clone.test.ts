// One clone of the last commit, from its first start to a deployment.
import { appendFileSync, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../postgres/cluster.mjs";
import { freshFolder } from "../support/servers/database.js";
import { launch } from "../support/servers/process.js";
import { eventually } from "../support/calls/stream.js";
import { EVERYTHING, ROOT, run, serveFrom, whatItServes } from "./support.js";

const clone = freshFolder();
await run(ROOT, "git", ["clone", "--quiet", ".", clone]);

/** Plays on `npm start`, and returns what it said that it had to do first. */
async function stepsOfStart(folder = clone) {
  const server = await serveFrom(folder, ["npm", "start"]);
  expect(await whatItServes(server)).toEqual(EVERYTHING);
  return (await server.stop()).stderr.match(/^(?:Installing|Building)/gmu) ?? [];
}

test("npm start installs and builds only what is missing or stale", async () => {
  expect(await stepsOfStart()).toEqual(["Installing", "Building"]);
  expect(await run(clone, "git", ["status", "--porcelain"])).toBe("");
  expect(await stepsOfStart()).toEqual([]);
  appendFileSync(join(clone, "src/cli/main.ts"), "// A change.\n");
  expect(await stepsOfStart()).toEqual(["Building"]);
});

test("npm start passes a command on", async () => {
  expect(await run(clone, "npm", ["start", "--silent", "--", "audit"])).toMatch(
    /^Checked .*\nEverything adds up\.\n$/u,
  );
});

test("Prisma Studio finds the database that .env names", async () => {
  cpSync(join(clone, "dicehall.db"), join(clone, "other.db"));
  appendFileSync(join(clone, ".env"), "DATABASE_URL=file:other.db\n");
  const port = await freePort();
  const env = { CHECKPOINT_DISABLE: "1", HOME: freshFolder() };
  const args = ["node_modules/prisma/build/index.js", "studio", "--browser", "none", "--port", String(port)];
  const studio = launch([process.execPath, ...args], env, clone);
  await eventually(() => expect(studio.output.stdout).toContain(String(port)));

  const query = {
    sql: `SELECT file, (SELECT COUNT(*) FROM "Player") AS players FROM pragma_database_list`,
    parameters: [],
  };
  const answer = await fetch(`http://127.0.0.1:${port}/bff`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ procedure: "query", query }),
  });
  expect(await answer.json()).toMatchObject([null, [{ file: expect.stringMatching(/other\.db$/u), players: 3 }]]);
  await studio.stop("SIGKILL");
});

test("npm ci --omit=dev works beside a built dist/, with or without the sources", async () => {
  const deployed = freshFolder();
  for (const name of ["dist", "prisma", "package.json", "package-lock.json"])
    cpSync(join(clone, name), join(deployed, name), { recursive: true });
  for (const folder of [clone, deployed]) {
    await run(folder, "npm", ["ci", "--omit=dev"]);
    expect(await stepsOfStart(folder)).toEqual([]);
    expect(existsSync(join(folder, "node_modules/vite"))).toBe(false);
  }
});
