// The page's clock is held between the two taps, so that they are 150 ms apart however slow the machine is.
import { expect, test } from "vitest";
import { BEAT_THAT, CRAPS, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet } from "../support/scenes/tables.js";
import { balance, button, expectText, panel, pathOf, PHONE, pickDice, press, signedIn, spot } from "./support/pages.js";

const server = await startProcess();

async function open(games, body, prepare?) {
  const ana = await server.signUp("Ana");
  const game = await start(ana, games, body);
  await prepare?.(ana, game);
  const page = await signedIn(server, ana, pathOf(game), { viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });
  await page.clock.install();
  const sent = [];
  page.on(
    "request",
    (request) => request.method() !== "GET" && sent.push(request.url().split(game.id)[1].split("?")[0]),
  );
  return { page, sent };
}

async function centreOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function withClockHeld(page, steps) {
  // Far enough ahead for a slow machine, and short of the silence after which a stream reconnects.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 4000);
  await page.clock.runFor(400);
  await steps();
  await page.clock.resume();
}

/** Taps a control, waits for what that brings, and taps the same place again. */
async function tapTwice(page, control, appeared) {
  const first = await centreOf(control);
  await withClockHeld(page, async () => {
    await page.touchscreen.tap(...first);
    await appeared();
    await page.clock.runFor(150);
    await page.touchscreen.tap(...first);
  });
}

test("Beat that! keeps its result, whichever control comes up under the finger or the Enter key", async () => {
  const loadedDice = [6, 4, 2, 1, 5, 3, 1, 1];
  const { page, sent } = await open(BEAT_THAT, { rules: { arrange: "manual" }, loadedDice });
  await tapTwice(page, button(page, "Roll the dice"), () => button(page, "Die 6").waitFor());
  await pickDice(page, 6, 4);
  const first = await centreOf(button(page, "64. Beat that!"));
  await withClockHeld(page, async () => {
    await page.touchscreen.tap(...first);
    await page.getByRole("button", { name: "Play again", disabled: false }).waitFor();
    await page.clock.runFor(150);
    for (const name of ["Play again", "Switch to lowest"]) await button(page, name).tap({ force: true });
  });

  await press(page, "Play again");
  await pickDice(page, 5, 3);
  await centreOf(button(page, "53. Beat that!"));
  await withClockHeld(page, async () => {
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Play again", disabled: false }).and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
  });
  await press(page, "One more die");
  await expectText(panel(page, "Play"), "Make the highest number from 3 dice");
  expect(sent).toEqual(["/rolls", "/arrangements", "/rolls", "/arrangements", ""]);
});

test("Roll and Skip ahead each stake one wager", async () => {
  const { page, sent } = await open(CRAPS, { loadedDice: [3, 4, 2, 2, 5, 4, 5, 4, 5, 4, 5, 4, 1, 3] });
  const felt = panel(page, "Classic");
  const ready = () => page.getByRole("button", { name: "Roll", disabled: false }).waitFor();
  await tapTwice(page, button(page, "Roll"), () => expectText(felt, "You win 10!").then(ready));

  const place = await centreOf(button(page, "Roll"));
  await withClockHeld(page, async () => {
    await page.touchscreen.tap(...place);
    await button(page, "Skip ahead").waitFor();
    await page.clock.runFor(600);
    await page.touchscreen.tap(...place);
    await ready();
    await page.clock.runFor(150);
    await page.touchscreen.tap(...place);
  });
  await expectText(balance(page), "1,020");
  expect(sent).toEqual(["/wagers", "/wagers"]);
});

test("a control that a closing dialog uncovers takes no tap", async () => {
  const { page, sent } = await open(CRAPS, { loadedDice: [3, 4] });
  await press(page, "Invite");
  const close = await centreOf(button(page, "Close"));
  await withClockHeld(page, async () => {
    await page.touchscreen.tap(...close);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.clock.runFor(150);
    await button(page, "Roll").tap({ force: true });
  });
  await press(page, "Wager 25");
  await press(page, "Roll");
  await expectText(balance(page), "1,025");
  expect(sent).toEqual(["/wagers"]);
});

test("Take down takes one bet and Roll rolls once, while each tap on the felt adds a chip", async () => {
  const { page, sent } = await open(CRAPS, { loadedDice: [2, 2] }, async (ana, game) => {
    for (const number of [6, 8]) await bet(ana, game, "place", 6, { number });
  });
  const bets = panel(page, "Your bets");
  await tapTwice(page, button(page, "Take down Place 6"), () =>
    button(page, "Take down Place 6").waitFor({ state: "detached" }),
  );
  await tapTwice(page, spot(page, "Pass"), () => button(page, "Pass, pays 1:1, Ana has 5").waitFor());
  await button(page, "Pass, pays 1:1, Ana has 10").waitFor();
  await tapTwice(page, button(page, "Roll"), async () => {
    await expectText(panel(page, "Table"), "The point is 4");
    await page.getByRole("button", { name: "Roll", exact: true, disabled: false }).waitFor();
  });
  await expectText(bets, "Place 8");
  expect(sent).toEqual(["/bets/bet_1", "/bets", "/bets", "/rolls"]);
});
