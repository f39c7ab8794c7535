import { beforeAll, expect, test } from "vitest";
import { startProcess } from "../support/servers/process.js";
import {
  balance,
  spot,
  wager,
  button,
  enterAs,
  expectAccessible,
  inviteOf,
  panel,
  play,
  press,
  expectText,
} from "./support/pages.js";

let server;
beforeAll(async () => {
  server = await startProcess();
});

test("classic: rolls are told one by one, a refusal gives its reason, and a bust player starts afresh", async () => {
  const page = await enterAs(server, "Ana", { expected: /status of 422/u });
  await play(page, "Craps", [4, 6, 2, 3, 5, 5, 1, 1]);
  const felt = panel(page, "Classic");
  await expectText(balance(page), "1,000");
  await expectAccessible(page);

  await felt.evaluate((element) => {
    globalThis.told = [];
    const note = () => globalThis.told.push(element.innerText.replaceAll(/\s+/gu, " ").match(/^.*?= \d+/u)?.[0]);
    new MutationObserver(note).observe(element, { subtree: true, childList: true, characterData: true });
  });
  await wager(page, 100);
  await expectText(felt, "Balance 1,100 You win 100!");
  expect([...new Set(await page.evaluate(() => globalThis.told.filter(Boolean)))].slice(0, 2)).toEqual([
    "ON Balance 1,000 Your point is 10 Ana rolled 4 + 6 = 10",
    "ON Balance 1,000 Your point is 10 Ana rolled 2 + 3 = 5",
  ]);
  await page.getByRole("img", { name: "Chart of your coins, from 1,000 to 1,100" }).locator("canvas").waitFor();

  await wager(page, 5000);
  await expect.poll(() => page.getByRole("alert").innerText()).toMatch(/1,?100/u);
  await expectAccessible(page);
  await wager(page, 1100);
  await expectText(felt, "Balance 0 You are out of coins");
  await page.getByRole("link", { name: "New game" }).click();
  await play(page, "Craps");
  await expectText(balance(page), "1,000");
});

test("table: two browsers bet, see each other's chips, and are paid", async () => {
  const ana = await enterAs(server, "Ana");
  await play(ana, "Craps", [2, 2, 4, 5, 3, 1, 3, 4]);
  const ben = await enterAs(server, "Ben", { path: (await inviteOf(ana)).link });
  await press(ben, "Take a seat");
  await expectText(panel(ana, "Players"), "Ana shooter 0 Ben 0");

  await ana.getByRole("radio", { name: "10", exact: true }).check();
  await spot(ana, "Pass").click();
  expect([await spot(ana, "Come").isEnabled(), await spot(ana, "Field").isEnabled()]).toEqual([false, true]);
  await spot(ben, "Don't pass").click();
  await button(ben, "Pass, pays 1:1, Ana has 10").waitFor();
  await button(ana, "Don't pass, pays 1:1, Ben has 5").waitFor();
  await ben.getByRole("button", { name: "Ana rolls", disabled: true }).waitFor();
  await expect.poll(() => ben.getByRole("timer").innerText()).toMatch(/^[012]:\d\d$/u);

  await press(ana, "Roll");
  await expectText(spot(ben, "Place 4"), "ON");
  await expect.poll(() => spot(ben, "Don't pass").isEnabled()).toBe(false);
  await spot(ana, "Pass odds 4").click();
  await spot(ana, "Come").click();
  await spot(ben, "Place 6").click();
  await press(ben, "Call off Place 6");
  await expectText(panel(ben, "Your bets"), "Place 6 wins 5, called off");
  await press(ben, "Take down Place 6");
  await expectText(panel(ana, "Your bets"), "Pass odds 4 wins 20");
  await press(ana, "Roll");
  await button(ben, "Come 9, Ana has 10").waitFor();
  await ana.getByText("More bets").click();
  await ana.getByText("What each bet pays").click();
  await expectAccessible(ana);

  await ana.reload();
  await press(ana, "Roll");
  await expectText(panel(ben, "Players"), "Ana shooter +30 Ben -5");
  await expectText(balance(ana), "1,020");
  await expectText(balance(ben), "995");
});

test("a crapless table has ten numbers and no don't bets, and holds the dice while bets are made", async () => {
  const page = await enterAs(server, "Cleo");
  await page.getByText("Craps options").click();
  await page.getByLabel("Game").selectOption("Crapless");
  await page.getByLabel("Time to bet").selectOption("30 seconds");
  await play(page, "Craps", [1, 1]);
  await press(page, "Table");
  await spot(page, "Pass").press("Enter");
  await expectText(panel(page, "Your bets"), "Pass");
  await button(page, "Roll").press("Enter");
  await page.getByRole("button", { name: /^Bets: \d+ s$/u, disabled: true }).waitFor();
  await expectText(spot(page, "Place 2"), "ON");
  expect([await spot(page, String.raw`Place \d+`).count(), await spot(page, "Don't pass").count()]).toEqual([10, 0]);
  await expectAccessible(page);
});
