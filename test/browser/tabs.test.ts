import { expect, test } from "vitest";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet, manage } from "../support/scenes/tables.js";
import {
  button,
  expectAccessible,
  expectInView,
  expectText,
  openPage,
  openTab,
  panel,
  pathOf,
  press,
  signedIn,
} from "./support/pages.js";

const server = await startProcess();
const expectTitle = (page, words) => expectText(page.locator("h1"), words);

test("eight game tabs all load, play and stay up to date", async () => {
  const ana = await server.signUp("Ana");
  const home = await signedIn(server, ana);
  const tables = [];
  for (let count = 0; count < 8; count++) {
    const game = await start(ana, BEAT_THAT);
    const tab = await openTab(home, pathOf(game));
    await button(tab, "Roll the dice").waitFor();
    tables.push({ game, tab });
  }
  for (const { game } of tables) await ok(ana.post(`${game.path}/rounds`));
  for (const { tab } of tables) await expectText(panel(tab, "What happened"), "Verified");
  await press(tables[0].tab, "Play again");
  await expectText(panel(tables[0].tab, "Play"), "Round 2");
});

test("tabs share one player, a second player does not replace the first, and signing out asks and reaches all", async () => {
  const page = await openPage(server);
  const other = await openTab(page);
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Let's play");
  await expectTitle(other, "Hello, Ana");

  await other.getByRole("link", { name: "Ana" }).click();
  await press(other, "Add another player");
  await other.getByLabel("Your name").fill("Ben");
  await press(other, "Let's play");
  await expectTitle(page, "Hello, Ben");
  await page.getByRole("link", { name: "Ben" }).click();
  await press(page, "Play as Ana");
  await expectTitle(other, "Hello, Ana");

  await button(page, "Play as Ben").waitFor();
  await press(page, "Sign out");
  const token = await page.getByLabel("Token of Ben").inputValue();
  await press(page, "Yes, sign out");
  await expectTitle(other, "Pull up a chair");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("dh_");
  expect((await ok(server.as(token).get("/v1/players/me"))).name).toBe("Ben");
});

test("a tab whose token is revoked goes back to the first screen", async () => {
  const ana = await server.signUp("Ana");
  const page = await signedIn(server, ana, pathOf(await start(ana, CRAPS)), { expected: /status of 401/u });
  await button(page, "Roll").waitFor();
  await ok(ana.delete("/v1/players/me/tokens/current"));
  await expectTitle(page, "Pull up a chair");
});

test("home lists every open game, those with coins first, and finished ones with a rematch", async () => {
  const ana = await server.signUp("Ana");
  await bet(ana, await start(ana, CRAPS, { name: "Oldest" }), "field", 25);
  for (let count = 0; count < 12; count++) await start(ana, CRAPS);
  const rules = { dice: 3, goal: "lowest", rounds: 1 };
  const done = await start(ana, BEAT_THAT, { players: [{}, { name: "Ben" }], rules });
  await ok(ana.post(`${done.path}/rounds`));

  const page = await signedIn(server, ana);
  const open = panel(page, "Carry on playing").getByRole("link");
  await expectText(open.first(), "Oldest Ana 25 coins in play");
  expect(await open.count()).toBe(13);
  await expectText(panel(page, "Finished games"), "Ana, Ben and Computer");
  await expectAccessible(page);
  await press(page, "Rematch");
  await expectText(panel(page, "Play"), "Make the lowest number Ready to roll?");
  await expectText(panel(page, "Scoreboard"), "Ana 0 Ben 0");
});

test("the leaderboard has the player's own row below 40th place, and among those on this screen", async () => {
  const ana = await server.signUp("Ana");
  async function playUntil(player, isDone) {
    const game = await start(player, BEAT_THAT);
    while (!isDone((await ok(player.post(`${game.path}/rounds`))).game.seats[0].points));
  }
  await playUntil(ana, () => true);
  await Promise.all(
    Array.from({ length: 41 }, async () => playUntil(await server.signUp("Rival"), (points) => points > 2)),
  );
  await manage(ana, "Ben");

  const [{ rank }] = (await ok(ana.get("/v1/leaderboards/beat-that?playerId=me"))).data;
  const page = await signedIn(server, ana, "/#/leaderboards");
  const own = panel(page, "Beat That points").getByRole("listitem").last();
  await expectText(own, `${rank} Ana`);
  expect(rank).toBeGreaterThan(41);
  await expectInView(own);
  await expectText(panel(page, "Beat That on this screen"), "1 Ana");
  await expectAccessible(page);
});
