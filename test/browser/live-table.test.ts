// The example of docs/guides/live-table.md, in a browser behind nginx.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CRAPS, everyItem, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { eventually } from "../support/calls/stream.js";
import { nginxFor } from "./support/nginx.js";
import { openPage } from "./support/pages.js";

const GUIDE = readFileSync(new URL("../../docs/guides/live-table.md", import.meta.url), "utf8");
const [, EXAMPLE] = /```js\n(.+?)```/su.exec(GUIDE);

test("it shows each event once, through a proxy's 502 and a new watch key, up to the end", async () => {
  const server = await startProcess();
  const [ana, ben] = [await server.signUp(), await server.signUp("Ben")];
  const { path, ...game } = await start(ana, CRAPS);
  const page = await openPage({ url: await nginxFor(server.url, "") }, "/", { expected: /Failed to load resource/u });
  const answerTo = (ending, status) =>
    page.waitForResponse((answer) => new URL(answer.url()).pathname === path + ending && answer.status() === status);
  await page.evaluate(`window.seen = [];
    const animate = (event) => seen.push(event), draw = (game) => (window.drawn = game);
    ${EXAMPLE}
    void follow(${JSON.stringify(game)}, "${ana.token}");`);
  async function expectInStep() {
    const events = (await everyItem(ana, `${path}/events`)).slice(game.version);
    await eventually(async () => expect(await page.evaluate("drawn.version")).toBe(events.at(-1).seq));
    expect(await page.evaluate("seen")).toEqual(events);
  }
  await ok(ben.post(`${path}/seats`, { inviteCode: game.inviteCode }));
  await expectInStep();

  await Promise.all([answerTo("/stream", 502), answerTo("", 502), server.stop()]);
  await startProcess({ DATABASE_URL: server.databaseUrl, PORT: new URL(server.url).port });
  await ok(ana.delete(`${path}/seats/${ben.id}`));
  await ok(ana.post(`${path}/end`));
  await expectInStep();
});
