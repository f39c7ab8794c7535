// The client as a user gets it: installed outside the checkout, with none of its development tools.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { BOT } from "../support/calls/guides.js";
import { packed, projectWith, ROOT, run, serveFrom } from "./support.js";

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

describe("from npm pack", () => {
  let project, server;
  beforeAll(async () => {
    project = await projectWith(await packed());
    writeFileSync(join(project, "program.ts"), PROGRAM);
    server = await serveFrom(project);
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

  test("the plugin's example in the docs runs, and the plugin has types", async () => {
    const page = readFileSync(join(ROOT, "docs/plugin.md"), "utf8");
    writeFileSync(
      join(project, "test.mjs"),
      Array.from(page.matchAll(/```js\n(.+?)```/gsu), ([, code]) => code).join(""),
    );
    expect(await run(project, process.execPath, ["test.mjs"])).toBe("win 1010\n");

    const typed = `import dicehall from "dicehall";
      import Fastify from "fastify";
      Fastify().register(dicehall, { prefix: "/dice", settings: { RATE_LIMIT: 0 } });
      // @ts-expect-error There is no such setting.
      Fastify().register(dicehall, { settings: { SIGN_UP: "closed" } });`;
    writeFileSync(join(project, "typed.ts"), typed);
    const options = [
      "--strict",
      "--noEmit",
      "--module",
      "NodeNext",
      "--typeRoots",
      join(ROOT, "node_modules/@types"),
      "--types",
      "node",
    ];
    await run(project, process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...options, "typed.ts"]);
  });

  test("the strategy in the docs type-checks, and the command runs it", async () => {
    const [, code] = /```js\n(.+?)```/su.exec(readFileSync(join(ROOT, "docs/simulation.md"), "utf8"));
    const mistake = `/** @type {import("dicehall/simulation").Strategy} */
      // @ts-expect-error There is no such bet.
      export const wrong = (table) => table.bet({ type: "red", amount: 1 });`;
    writeFileSync(join(project, "mine.mjs"), code + mistake);
    const options = ["--strict", "--noEmit", "--allowJs", "--checkJs", "--module", "NodeNext"];
    await run(project, process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...options, "mine.mjs"]);
    const command = ["node_modules/dicehall/dist/cli/main.js", "simulate", "mine.mjs", "--sessions", "10"];
    expect(await run(project, process.execPath, [...command, "--chart", "out.svg"])).toContain("final bankrolls");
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
