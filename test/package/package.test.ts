// The package as a user gets it: installed outside the checkout, with none of its development tools.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { BOT } from "../support/bot.js";
import { atEnd, freshFolder } from "../support/database.js";
import { BEAT_THAT, CRAPS, ok, start } from "../support/http.js";
import { whenReady } from "../support/process.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** What `npm run` adds would point a new npm back at the checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:npm_config_local_prefix|npm_package_|NODE_ENV)/u.test(name)),
);

const PROGRAM = `
import { createClient, eachItem, ProblemError, type Schemas, unwrap, Verifier } from "dicehall/client";

export async function play(baseUrl: string): Promise<string[]> {
  const { token } = await unwrap(createClient({ baseUrl }).POST("/v1/players", { body: { name: "Ana" } }));
  const client = createClient({ baseUrl, token });
  const game = await unwrap(client.POST("/v1/beat-that/games", { body: { rules: { rounds: 1 } } }));
  const params = { path: { id: game.id } };
  await unwrap(client.POST("/v1/beat-that/games/{id}/rounds", { params }));

  const seen: string[] = [];
  const verifier = new Verifier();
  for await (const update of client.follow(game)) {
    if (update.kind === "event") verifier.check(update.event);
    if (update.kind === "game") seen.push(\`round \${update.game.round?.index}\`);
  }
  seen.push(\`\${verifier.finish().rolls} rolls\`);
  for await (const { status } of eachItem((cursor) => client.GET("/v1/beat-that/games", { params: { query: { cursor } } })))
    seen.push(status);
  await unwrap(client.POST("/v1/beat-that/games/{id}/rolls", { params })).catch((error: unknown) => {
    if (error instanceof ProblemError) seen.push(error.code satisfies Schemas["Problem"]["code"]);
  });
  return seen;
}

export async function mistakes(client: ReturnType<typeof createClient>): Promise<void> {
  // @ts-expect-error There is no such path.
  await client.GET("/v1/poker/games");
  // @ts-expect-error A wager needs its amount.
  await client.POST("/v1/craps/games/{id}/wagers", { params: { path: { id: "" } }, body: {} });
  // @ts-expect-error A craps game has no rounds.
  (await unwrap(client.POST("/v1/craps/games"))).round;
}
`;

async function run(cwd, command, args, env = {}) {
  const options = { cwd, env: { ...ENV, ...env }, maxBuffer: 50_000_000 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function projectWith(source) {
  const project = freshFolder();
  const manifest = { private: true, type: "module", allowScripts: { "better-sqlite3": true } };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  // Where SQLite has to be compiled, optimising it takes most of the time and proves nothing here.
  await run(project, "npm", ["install", "--no-audit", "--no-fund", source], { CFLAGS: "-O0", CXXFLAGS: "-O0" });
  return project;
}

function npxDicehall(project) {
  // In a process group of its own, because a signal to npx ends only its shell and leaves the server running.
  const child = spawn("npx", ["--no", "dicehall"], { cwd: project, env: { ...ENV, PORT: "0" }, detached: true });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (text) => (output.stdout += text));
  child.stderr.on("data", (text) => (output.stderr += text));
  const exit = once(child, "close").then(() => output);
  atEnd(() => {
    if (child.exitCode === null) process.kill(-Number(child.pid), "SIGKILL");
    return exit;
  });
  return whenReady({ child, output, exit });
}

async function whatItServes(server) {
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

const EVERYTHING = { round: "done", won: 10, docs: true, page: true };

describe("from npm pack", () => {
  let project, server;
  beforeAll(async () => {
    const folder = freshFolder();
    await run(ROOT, "npm", ["pack", "--pack-destination", folder]);
    project = await projectWith(join(folder, readdirSync(folder)[0]));
    writeFileSync(join(project, "program.ts"), PROGRAM);
    server = await npxDicehall(project);
  });

  test("npx dicehall serves both games, Swagger UI and the page", async () => {
    expect(await whatItServes(server)).toEqual(EVERYTHING);
    expect(existsSync(join(project, "dicehall.db"))).toBe(true);
  });

  test("a strict TypeScript project type-checks against the client, and runs it in Node", async () => {
    const compilerOptions = { strict: true, target: "ES2023", module: "NodeNext", types: [] };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["program.ts"] }));
    await run(project, process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]);
    const script = `import { play } from "./program.js"; console.log((await play("${server.url}")).join())`;
    expect(await run(project, process.execPath, ["--input-type=module", "--eval", script])).toBe(
      "round 1,2 rolls,ended,game-ended\n",
    );
  });

  test("the bot in the docs runs", async () => {
    writeFileSync(join(project, "bot.mjs"), BOT);
    expect(await run(project, process.execPath, ["bot.mjs"], { DICEHALL_URL: server.url })).toContain(
      "50 rolls verified.",
    );
  });

  test("a browser bundle of the client holds nothing of the server", async () => {
    const [{ output }] = await build({
      root: project,
      logLevel: "error",
      build: { write: false, lib: { entry: "program.ts", formats: ["es"], fileName: "program" } },
    });
    const sources = output[0].moduleIds.map((id) => id.split("node_modules/").at(-1).replace(project, ""));
    const allowed =
      /^(?:dicehall\/dist\/(?:client\/|rules\/dice\.js)|@noble\/hashes\/|openapi-fetch\/|eventsource-parser\/|\/program\.ts)/u;
    expect(sources).toContain("dicehall/dist/client/verifier.js");
    expect(sources.filter((source) => !allowed.test(source))).toEqual([]);
  });
});

test("from a git URL, npx dicehall builds and serves the same", async () => {
  const commit = (await run(ROOT, "git", ["rev-parse", "HEAD"])).trim();
  const project = await projectWith(`git+${pathToFileURL(ROOT).href.replace(/\/$/u, "")}#${commit}`);
  expect(await whatItServes(await npxDicehall(project))).toEqual(EVERYTHING);
});
