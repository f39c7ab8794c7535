// What the page says about a game is so.
import { expect, test } from "vitest";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet, gameOfStrangers } from "../support/scenes/tables.js";
import { button, expectInView, expectText, panel, pathOf, PHONE, press, signedIn, spot } from "./support/pages.js";

const server = await startProcess();

test("a finished round keeps its goal, the totals are in view, and the end frames the game's winner", async () => {
  const ana = await server.signUp("Ana");
  const loadedDice = [6, 2, 1, 3, 2, 1, 1, 1, 1, 2, 2, 2, 5, 5, 5, 1, 1, 2];
  const game = await start(ana, BEAT_THAT, { rules: { dice: 3, rounds: 3 }, loadedDice });
  const page = await signedIn(server, ana, pathOf(game), { viewport: PHONE });
  const stage = panel(page, "Play");
  await press(page, "Roll the dice");
  await expectInView(stage.getByRole("list", { name: "Points" }));
  await expectInView(button(page, "Play again"));
  await press(page, "Switch to lowest");
  await expectText(stage, "Next round: Make the lowest number");
  await expectText(stage, "Round 1 of 3 · Won with the highest number Ana wins!");

  for (const round of [2, 3]) expect((await ok(ana.post(`${game.path}/rounds`))).game.round.index).toBe(round);
  await expectText(stage, "Ana wins the game! Ana 2 points Computer 1 point");
  expect(await stage.locator(".ahead bdi").allInnerTexts()).toEqual(["Ana"]);
});

test("a chance short of certain is not 100%", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, BEAT_THAT, { rules: { dice: 4 }, loadedDice: Array(8).fill(1) });
  await ok(ana.post(`${game.path}/rounds`));
  await expectText(panel(await signedIn(server, ana, pathOf(game)), "Play"), "1,295 in 1,296 (over 99%)");
});

test("undoing a call goes back to the default, and a bet that is off or called on says so on the felt", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS, { loadedDice: [2, 2, 2, 2] });
  await bet(ana, game, "place", 6, { number: 6 });
  await ok(ana.post(`${game.path}/rolls`));
  const page = await signedIn(server, ana, pathOf(game));
  const chip = spot(page, "Place 6").locator(".chip");
  await press(page, "Call off Place 6");
  await expectText(chip, "6 OFF");
  await press(page, "Call on Place 6");
  await button(page, "Call off Place 6").waitFor();
  await press(page, "Roll");
  await expectText(panel(page, "Your bets"), "off until a point is set");

  await press(page, "Call on Place 6");
  await expectText(chip, "6 ON");
  await press(page, "Default Place 6");
  await expectText(chip, "6 OFF");
  expect((await ok(ana.get(game.path))).bets).toMatchObject([{ call: null, working: false }]);
});

test("Leave says that bets ride, and their table stays on the home screen until they are decided", async () => {
  const [game, ana, ben] = await gameOfStrangers(server, CRAPS, ["Ana", "Ben"], { loadedDice: [2, 2, 2, 2] });
  await bet(ben, game, "pass", 25);
  await ok(ana.post(`${game.path}/rolls`));
  const page = await signedIn(server, ben, pathOf(game));
  await press(page, "Leave");
  await expectText(page.getByRole("dialog"), "ride: they stay on the table until the dice decide them");
  await press(page, "Yes, leave");
  await expectText(panel(page, "Your bets"), "Pass wins 25, riding");

  await page.goto("/#/");
  await expectText(panel(page, "Carry on playing"), "25 coins still riding");
  await ok(ana.post(`${game.path}/rolls`));
  await page.reload();
  await expectText(panel(page, "Carry on playing"), "Games that you start or join wait for you here.");
});
