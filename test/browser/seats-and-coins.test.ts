import { expect, test } from "vitest";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet, gameOfStrangers, manage } from "../support/scenes/tables.js";
import {
  balance,
  button,
  enterAs,
  expectAccessible,
  expectInView,
  expectText,
  makeNumber,
  openTab,
  panel,
  pathOf,
  PHONE,
  play,
  press,
  signedIn,
  wager,
} from "./support/pages.js";

const server = await startProcess();

async function addChild(page, name) {
  await page.getByLabel("Another player on this screen").fill(name);
  await page.keyboard.press("Enter");
  await button(page, `Rename ${name}`).waitFor();
}

test("a wager of 0 ends the game, and a rematch starts the next", async () => {
  const page = await enterAs(server, "Ana");
  await play(page, "Craps");
  await wager(page, 0);
  await expectText(panel(page, "Classic"), "Balance 1,000 The game is over");
  await expectAccessible(page);
  await press(page, "Rematch");
  await expectText(panel(page, "Classic"), "Make your wager");
});

test("Beat That for coins shows the stake, pot and balances, and uses an account that can pay", async () => {
  const ana = await server.signUp("Ana");
  for (const opening of [0, 500, 3]) await ok(ana.post("/v1/accounts", { balance: opening }));
  const page = await signedIn(server, ana);
  await page.getByText("Beat That options").click();
  await page.getByLabel("Stake").fill("600");
  await press(page, "Play Beat That");
  await expectText(page.getByRole("alert"), "The stake is 600 coins, and the balance is only 500 coins.");
  await page.getByLabel("Stake").fill("10");
  await play(page, "Beat That", [6, 5, 3, 3, 1, 2]);
  await addChild(page, "Ben");
  const stage = panel(page, "Play");
  await expectText(stage, "Stake 10 Pot 30 Balance 500");

  await press(page, "Roll the dice");
  await makeNumber(page, 6, 5);
  await expectText(stage, "Pot 30 Ben's balance 990");
  await press(page, "Roll the dice");
  await makeNumber(page, 3, 3);
  await expectText(panel(page, "Scoreboard"), "Ana 1 Won 20 coins, balance 520 Ben 0 Lost 10 coins, balance 990");
  await expectAccessible(page);
});

test("a player who cannot pay the stake is told why it sits out, and the next turn comes into view", async () => {
  const ana = await server.signUp("Ana");
  const players = [{}, { name: "Ben" }, { name: "Cleo" }];
  const loadedDice = [1, 1, 6, 6, 6, 6, 2, 2, 3, 3];
  const game = await start(ana, BEAT_THAT, { players, rules: { stake: 600, computer: false }, loadedDice });
  await ok(ana.post(`${game.path}/rounds`));
  const page = await signedIn(server, ana, pathOf(game), { viewport: PHONE });
  await press(page, "Play again");
  const stage = panel(page, "Play");
  await expectText(stage, "Ana has 400 and needs 600, so sits out.");

  await button(page, "Roll the dice").evaluate((element) => element.scrollIntoView());
  await press(page, "Roll the dice");
  await expectText(stage, "Cleo wins!");
  await expectInView(stage.getByRole("heading"));

  await press(page, "Rename Ben");
  await page.getByLabel("New name").fill("cleo");
  await press(page, "Save");
  await expectText(page.getByRole("alert"), "You already have a player called Cleo.");
});

test("a guest whose first account is empty joins with one that has coins", async () => {
  const game = await start(await server.signUp("Ana"), BEAT_THAT, { rules: { stake: 10 } });
  const ben = await server.signUp("Ben");
  for (const opening of [0, 70]) await ok(ben.post("/v1/accounts", { balance: opening }));
  const page = await signedIn(server, ben, `/#/join/${game.inviteCode}`);
  await press(page, "Take a seat");
  await press(page, "Roll the dice");
  await expectText(panel(page, "Play"), "Ana's turn Stake 10 Pot 30 Balance 60");
});

test("the host renames a child, also in the story, and removes it and an absent guest", async () => {
  const [game, ana, dev] = await gameOfStrangers(server, BEAT_THAT, ["Ana", "Dev"]);
  const page = await signedIn(server, ana, pathOf(game));
  const absent = await signedIn(server, dev, pathOf(game), { expected: /status of 404/u });
  await addChild(page, "Bne");
  await expectText(panel(absent, "What happened"), "Bne joined");
  await press(page, "Rename Bne");
  await page.getByLabel("New name").fill("Ben");
  await press(page, "Save");
  for (const each of [page, absent]) await expectText(panel(each, "What happened"), "Ben joined");
  expect(await absent.getByRole("button", { name: /Rename|Remove/u }).count()).toBe(0);

  for (const name of ["Ben", "Dev"]) {
    await press(page, `Remove ${name}`);
    await expectAccessible(page);
    await press(page, "Yes, remove");
  }
  await expectText(panel(page, "Scoreboard"), "Ana 0 Computer 0");
  await expectText(absent.getByRole("alert"), "The host may have removed you.");
  await absent.close();
  await ok(dev.delete("/v1/players/me"));
  await expectText(panel(page, "What happened"), "Deleted player joined");
  expect(await page.getByText("Dev").count()).toBe(0);
});

test("a guest's children leave with it", async () => {
  const [game, ana, ben] = await gameOfStrangers(server, BEAT_THAT, ["Ana", "Ben"]);
  await ok(ben.post(`${game.path}/seats`, { playerId: (await manage(ben, "Cleo")).id }));
  const page = await signedIn(server, ben, pathOf(game));
  await press(page, "Leave");
  await expectText(page.getByRole("dialog"), "Cleo leaves with you.");
  await press(page, "Yes, leave");
  await button(page, "Take a seat").waitFor();
  expect((await ok(ana.get(game.path))).seats.map(({ status }) => status)).toEqual([
    "seated",
    "left",
    "left",
    "seated",
  ]);
});

test("a bet is lowered, and shows its exact stake and commission", async () => {
  const ana = await server.signUp("Ana");
  await ok(ana.post("/v1/accounts", { balance: 5000 }));
  const game = await start(ana, CRAPS);
  await bet(ana, game, "buy", 2000, { number: 4 });
  const page = await signedIn(server, ana, pathOf(game));
  await press(page, "Change Buy 4");
  await page.getByLabel("New amount").fill("1250");
  await expectAccessible(page);
  await press(page, "Save");
  await expectText(panel(page, "Your bets"), "1,250 OFF Buy 4 wins 2,438 after 62 commission");
  await expectText(
    page.getByRole("button", { name: /Ana has 1,250 plus 62 commission off$/u }).locator(".chip"),
    "1,250",
  );
  await expectText(balance(page), "3,688");
});

test("a balance follows play in another tab, and is still there after a bust and a reload", async () => {
  const page = await enterAs(server, "Ana");
  await play(page, "Craps");
  const other = await openTab(page);
  await play(other, "Craps", [1, 1]);
  await wager(other, 1000);
  await expectText(balance(page), "Balance 0");
  await other.reload();
  await expectText(panel(other, "Classic"), "Balance 0 You are out of coins");
});
