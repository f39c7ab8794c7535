import { beforeAll, expect, test } from "vitest";
import { startProcess } from "../support/servers/process.js";
import {
  button,
  enterAs,
  expectAccessible,
  inviteOf,
  makeNumber,
  openPage,
  panel,
  PHONE,
  play,
  press,
  settled,
  expectText,
} from "./support/pages.js";

let server;
beforeAll(async () => {
  server = await startProcess();
});

test("two children share a phone, play again and switch to lowest", async () => {
  const page = await enterAs(server, "Ana", { viewport: PHONE });
  const stage = panel(page, "Play");
  await play(page, "Beat That", [4, 6, 5, 6, 2, 1, 3, 1, 6, 6, 4, 5]);
  await page.getByLabel("Another player on this screen").fill("Ben");
  await press(page, "Add");
  await expectText(panel(page, "Scoreboard"), "Ana 0 Ben 0 Rename Remove Computer 0");
  await expectAccessible(page);

  await press(page, "Roll the dice");
  await press(page, "Die 4");
  await press(page, "Die 4");
  await makeNumber(page, 6, 4);
  await expectText(stage, "Ben's turn Beat that! 64 Chance to beat 64: 3 in 36 (8.3%)");
  await press(page, "Roll the dice");
  await button(page, "Die 5").waitFor();
  await expectAccessible(page);
  await makeNumber(page, 5, 6);
  await expectText(stage, "Ana wins! Ana 1 Ben 0 Computer 0 Ana 64 Ben 56 65 was possible Computer 21");
  await expectText(panel(page, "Scoreboard"), "Ana 1 Ben 0");
  await expectText(panel(page, "What happened"), "Ana rolled 4 and 6. Loaded");
  await expectAccessible(page);

  await press(page, "Switch to lowest");
  await expectText(stage, "Make the lowest number");
  await press(page, "Play again");
  await button(page, "Die 1").waitFor();
  await page.reload();
  await makeNumber(page, 1, 3);
  await press(page, "Roll the dice");
  await makeNumber(page, 6, 6);
  await expectText(panel(page, "Scoreboard"), "Ana 2 Ben 0");

  await press(page, "End game");
  await expectAccessible(page);
  await press(page, "Yes, end game");
  await expectText(stage, "Ana wins the game!");
  expect(await stage.getByRole("button").allInnerTexts()).toEqual(["Rematch"]);
});

test("the options make a game with ten sides, a target and a clock, which shows its 0 and names its goal", async () => {
  const page = await enterAs(server, "Ana");
  await page.getByText("Beat That options").click();
  const options = { Dice: "3 dice", Sides: "10: 0 to 9", Goal: "Closest to…", "Points to win": "3" };
  for (const [name, option] of Object.entries(options))
    await page.getByRole("combobox", { name, exact: true }).selectOption(option);
  await page.getByLabel("Time for a turn").selectOption("5 minutes");
  await page.getByLabel("Target").fill("50");
  await expectAccessible(page);
  await play(page, "Beat That", [4, 0, 7, 3, 5, 0]);
  const stage = panel(page, "Play");
  await expectText(stage, "First to 3 · Make the closest number to 50");

  await press(page, "Roll the dice");
  await stage.getByRole("timer").waitFor();
  await button(page, "Die 0").locator("path").waitFor();
  for (const name of ["Die 0", "Die 4", "Die 7", "47. Beat that!"]) await press(page, name);

  await expectText(stage, "Ana and Computer win! Ana 1 Computer 1 Ana 47 Computer 53 Chance to beat 47: 27 in 1,000");
  await stage.getByRole("img", { name: "Dice: 0, 4 and 7" }).waitFor();
  expect(await stage.locator(".ahead").count()).toBe(2);

  await press(page, "Change rules");
  await page.getByLabel("Target").fill("500");
  await expectAccessible(page);
  await press(page, "Save");
  await expectText(stage, "Next round: Make the closest number to 500 from 3 dice with 10 sides");
});

test("a friend joins from another screen by code, and each sees the other's turns", async () => {
  const ana = await enterAs(server, "Ana");
  await ana.getByText("Beat That options").click();
  await ana.getByLabel("The computer").selectOption("Sits out");
  await play(ana, "Beat That", [3, 2, 5, 1, 2, 2]);
  const cleo = await enterAs(server, "Cleo");
  await cleo.getByLabel("Invite code").fill((await inviteOf(ana)).code.toLowerCase());
  await press(cleo, "Find game");
  await expectText(cleo.locator("main"), "Make the highest number from 2 dice.");
  await expectAccessible(cleo);
  await press(cleo, "Take a seat");

  await expectText(panel(ana, "Scoreboard"), "Ana 0 Cleo 0");
  await press(ana, "Roll the dice");
  await cleo.getByRole("button", { name: "Waiting for Ana", disabled: true }).waitFor();
  await makeNumber(ana, 3, 2);
  await expectText(panel(cleo, "Play"), "Beat that! 32");
  await press(cleo, "Roll the dice");
  await makeNumber(cleo, 5, 1);
  await expectText(panel(ana, "Play"), "Cleo wins!");

  expect([await button(ana, "Switch to lowest").count(), await button(cleo, "Switch to lowest").count()]).toEqual([
    1, 0,
  ]);
  await press(cleo, "Play again");
  await expectText(panel(ana, "Play"), "Round 2");
  await press(cleo, "Leave");
  await press(cleo, "Yes, leave");
  await expectText(panel(ana, "Scoreboard"), "Cleo left");
});

test("the keyboard alone gets from the first screen to a second round, with reduced motion", async () => {
  const page = await openPage(server, "/", { reducedMotion: "reduce" });
  const focused = page.locator(":focus");
  async function enterOn(name) {
    await focused.and(settled(button(page, name))).waitFor();
    await page.keyboard.press("Enter");
  }
  await page.route("**/games", (route) =>
    route.continue({ postData: { rules: { arrange: "manual" }, loadedDice: [2, 6, 1, 1] } }),
  );

  await expectText(focused, "Pull up a chair");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Dev\n");
  await expectText(focused, "Hello, Dev");
  await page.keyboard.press("Tab");
  await enterOn("Play Beat That");
  await button(page, "Roll the dice").waitFor();
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press("Tab");
  await enterOn("Roll the dice");
  await focused.and(button(page, "Die 2")).waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.keyboard.press("Tab");
  for (const name of ["Die 6", "Die 2", "62. Beat that!"]) await enterOn(name);
  await expectText(page.getByRole("log"), "Dev wins round 1.");
  await page.getByRole("button", { name: "Play again", disabled: false }).waitFor();
  await enterOn("Play again");
  await expectText(panel(page, "Play"), "Round 2");
});
