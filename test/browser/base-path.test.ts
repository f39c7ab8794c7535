// Behind nginx, which answers anything outside /dice with an error that would fail the page's test.
import { expect, test } from "vitest";
import { callersOf, CRAPS, ok, start } from "../support/calls/http.js";
import { dicehall, startProcess } from "../support/servers/process.js";
import { openStream } from "../support/calls/stream.js";
import { nginxFor } from "./support/nginx.js";
import { enterAs, expectText, inviteOf, openPage, play, press } from "./support/pages.js";
import { execute } from "./support/swagger.js";

const server = await startProcess({ BASE_PATH: "/dice" });
const proxy = { url: await nginxFor(server.url, "/dice") };
const dice = callersOf(`${proxy.url}/dice`);

test("the web table plays, invites and follows a game", async () => {
  const ana = await enterAs(proxy, "Ana", { path: "/dice" });
  await play(ana, "Craps", [3, 4]);
  const { link } = await inviteOf(ana);
  expect(link).toContain("/dice/#/join/");
  await press(ana, "Roll");
  await expectText(ana.getByRole("main"), "A natural!");
  const ben = await dice.signUp("Ben");
  const { gameId } = await ok(ben.get(`/v1/invites/${link.split("/").at(-1)}`));
  await ok(ben.post(`${CRAPS}/${gameId}/seats`, { inviteCode: link.split("/").at(-1) }));
  await expectText(ana.getByRole("main"), "Ben joined");
});

test("Swagger UI plays", async () => {
  const page = await openPage(proxy, "/dice/docs");
  await execute(page, "Sign up", "createPlayer");
  const { id } = await execute(page, "Open a craps table", "createCrapsGame");
  expect(await execute(page, "make a wager", "wager")).toMatchObject({ status: 200, game: { id } });
  expect(await page.getByRole("link", { name: "web table" }).getAttribute("href")).toBe("/dice/");
});

test("a stream comes through at once, and dicehall verify takes the game's address", async () => {
  const ana = await dice.signUp();
  const { path, watchKey } = await start(ana, CRAPS);
  const stream = await openStream(ana, `${path}/stream`);
  await stream.reach((await ok(ana.post(`${path}/rolls`))).game.version);
  expect((await dicehall(["verify", `${dice.url}${path}?watchKey=${watchKey}`])).stdout).toContain(
    "1 roll from 1 draw",
  );
});

test("outside its path the server says where it is", async () => {
  const { status, body } = await callersOf(new URL(server.url).origin).nobody.get("/healthz");
  expect([status, body.detail]).toEqual([404, expect.stringContaining("/dice/docs")]);
});
