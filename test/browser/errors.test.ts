import { expect, test } from "vitest";
import { BEAT_THAT, CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet } from "../support/scenes/tables.js";
import {
  balance,
  button,
  expectAccessible,
  expectInView,
  expectText,
  openPage,
  panel,
  pathOf,
  PHONE,
  press,
  signedIn,
  spot,
  wager,
} from "./support/pages.js";

const server = await startProcess();
const REFUSED = { expected: /status of 4\d\d/u, viewport: PHONE };
const CUT_OFF = { expected: /net::ERR_|status of (?:409|500)/u, viewport: PHONE };

async function expectRefusal(page, words) {
  await expectText(page.getByRole("alert"), words);
  await expectInView(page.getByRole("alert"));
}
const expectNoRefusal = (page) => expect.poll(() => page.getByRole("alert").count()).toBe(0);

test("a blank name and a wrong token get plain words until they are edited, and a pasted header signs in", async () => {
  const page = await openPage(server, "/", REFUSED);
  await page.getByLabel("Your name").fill("   ");
  await press(page, "Let's play");
  await expectRefusal(page, "Type a name of up to 100 characters");
  await page.getByLabel("Your name").fill("A");
  await expectNoRefusal(page);

  await page.getByText("I already have a token").click();
  const { token } = await server.signUp("Ana");
  for (const [pasted, words] of [
    ["пароль", "A token starts with dh_"],
    [token.slice(0, -1), "does not know that token"],
  ]) {
    await page.getByLabel("Token").fill(pasted);
    await press(page, "Sign in");
    await expectRefusal(page, words);
  }
  await page.getByLabel("Token").fill(`Authorization: Bearer ${token}`);
  await press(page, "Sign in");
  await expectText(page.locator("h1"), "Hello, Ana");
});

test("a mistyped code stays to be mended, a pasted link is taken, and an ended game offers no seat", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS);
  const page = await signedIn(server, await server.signUp("Ben"), "/", REFUSED);
  const field = page.getByLabel("Invite code");
  await field.fill("ABCDE 23456");
  await press(page, "Find game");
  await expectRefusal(page, "No game has that code.");
  expect(await field.inputValue()).toBe("ABCDE 23456");
  await field.fill(`${server.url}/#/join/${game.inviteCode}`);
  await press(page, "Find game");
  await button(page, "Take a seat").waitFor();

  await ok(ana.post(`${game.path}/end`));
  await page.reload();
  await expectText(page.locator("h1"), "That game is over");
  expect(await button(page, "Take a seat").count()).toBe(0);
  await expectAccessible(page);
});

test("a refusal at the table goes when it stops being true, and Classic waits for the betting time", async () => {
  const ana = await server.signUp("Ana");
  const elsewhere = await start(ana, CRAPS);
  await bet(ana, elsewhere, "field", 900);
  const game = await start(ana, CRAPS, { rules: { betSeconds: 60 }, loadedDice: [3, 4] });
  const page = await signedIn(server, ana, pathOf(game), REFUSED);
  await wager(page, 500);
  await expectRefusal(page, "That needs 500 coins, and the balance is 100 coins.");
  await ok(ana.delete(`${elsewhere.path}/bets/bet_1`));
  await expectNoRefusal(page);
  await press(page, "Roll");
  await page.getByRole("button", { name: /^Bets: \d+ s$/u, disabled: true }).waitFor();

  await press(page, "Table");
  await spot(page, "Come").press("Enter");
  await expectRefusal(page, "only while a point is set");
});

test("bets tapped while offline show as pending and land once, unless the dice were rolled meanwhile", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS, { loadedDice: [2, 2] });
  const page = await signedIn(server, ana, pathOf(game), CUT_OFF);
  await press(page, "Table");
  await spot(page, "Pass").click({ trial: true });
  await page.context().setOffline(true);
  for (const name of ["Pass", "Pass", "Big 6"]) await spot(page, name).click();
  await expectText(spot(page, "Pass").locator(".chip"), "+10");
  await expectText(page.getByRole("status"), "Pending: 5 on Pass, 5 on Pass and 5 on Big 6.");
  await page.context().setOffline(false);
  await expectText(balance(page), "985");
  await button(page, "Pass, pays 1:1, Ana has 10").waitFor();
  await expectNoRefusal(page);

  await page.route("**/bets", (route) => route.abort());
  await spot(page, "Field").click();
  await ok(ana.post(`${game.path}/rolls`));
  await page.unroute("**/bets");
  await expectRefusal(page, "The dice were rolled before your Field bet arrived, so it was not placed.");
  expect(await page.locator(".chip.pending").count()).toBe(0);
});

test("on a phone, the note of a pending bet is in no tap's way, and a roll waits behind the bets", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS, { loadedDice: [3, 3] });
  const page = await signedIn(server, ana, pathOf(game), { ...CUT_OFF, viewport: PHONE });
  await press(page, "Table");
  await spot(page, "Place 6").click({ trial: true });
  await page.context().setOffline(true);
  await spot(page, "Place 6").click();
  await expectText(page.getByRole("status"), "Pending: 5 on Place 6.");
  await spot(page, "Place 6").click();
  await press(page, "Roll");
  await page.context().setOffline(false);
  await expectText(panel(page, "Table"), "The point is 6");
  expect(await ok(ana.get(game.path))).toMatchObject({ rollCount: 1, bets: [{ number: 6, amount: 10 }] });
});

test("each load that fails is tried again, so a child's own screen never waits for that child", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, BEAT_THAT, { players: [{}, { name: "Ben" }] });
  await ok(ana.post(`${game.path}/rolls`));
  const page = await signedIn(server, ana, pathOf(game), CUT_OFF);
  await page.route("**/players/me", (route) => route.abort());
  for (const path of [game.id, "own-seats", "players?*", "odds?*"])
    await page.route(`**/${path}`, (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.reload();
  await expectRefusal(page, "The server cannot be reached. Trying again…");
  await page.unroute("**/players/me");
  await expectText(panel(page, "Play"), "Ben's turn");
  await expectText(panel(page, "Play"), "Chance to beat");
  await page.getByRole("button", { name: "Roll the dice", disabled: false }).waitFor();
});
