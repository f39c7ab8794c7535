// The craps table's layout and keyboard.
import { expect, test } from "vitest";
import { CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { bet, gameOfStrangers } from "../support/scenes/tables.js";
import { button, DESKTOP, expectInView, expectText, panel, pathOf, PHONE, signedIn, spot } from "./support/pages.js";

const server = await startProcess();
const SIZES = [PHONE, { width: 1024, height: 768 }, DESKTOP];
const STILL = { reducedMotion: "reduce" };
const roll = (player, game) => ok(player.post(`${game.path}/rolls`));

test("the felt is one stop with arrow keys, chips and Roll have keys, and the focus survives Take down", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS, { loadedDice: [2, 2] });
  await bet(ana, game, "place", 6, { number: 6 });
  const page = await signedIn(server, ana, pathOf(game));
  const expectFocusOn = (locator) => locator.and(page.locator(":focus")).waitFor();
  async function keys(...names) {
    for (const name of names) await page.keyboard.press(name);
  }
  await page.getByRole("button", { name: /^Pass, /u, disabled: false }).waitFor();
  await button(page, "End game").focus();
  await keys("Tab");
  await expectFocusOn(spot(page, "Pass"));
  await keys("4", "Enter", "ArrowUp", "ArrowUp");
  await expectFocusOn(spot(page, "Field"));
  await keys("1", "Space", "Tab", "Tab", "Tab");
  await expectFocusOn(page.getByRole("radio", { name: "1", exact: true }));
  await expectText(panel(page, "Your bets"), "25 Pass wins 25 Take down Change 1 Field");
  await page.getByRole("button", { name: "Roll", exact: true, disabled: false }).waitFor();
  await keys("r");
  await expectText(panel(page, "Table"), "The point is 4");

  await button(page, "Take down Place 6").press("Enter");
  await expectFocusOn(panel(page, "Your bets"));
});

test("the arrow keys reach every spot", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS);
  await bet(ana, game, "pass", 5);
  const page = await signedIn(server, ana, pathOf(game));
  await spot(page, "Pass").waitFor();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const missed = await page.getByRole("toolbar", { name: "Bets" }).evaluate((felt) => {
      const reached = new Set([felt.querySelector(".pass")]);
      for (const from of reached)
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
          from.focus();
          from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          reached.add(document.activeElement);
        }
      return [...felt.querySelectorAll("button:enabled")]
        .filter((each) => !reached.has(each))
        .map(({ title }) => title);
    });
    expect(missed).toEqual([]);
  }
});

test.for(SIZES)(
  "at $width px the pass line is in view, nothing moves in play, and no chip hides a label",
  async (viewport) => {
    const [game, ...players] = await gameOfStrangers(server, CRAPS, ["Ana", "Ben", "Cleo"], {
      loadedDice: [2, 2, 4, 5],
    });
    const page = await signedIn(server, players[0], pathOf(game), { viewport, ...STILL });
    await expectInView(spot(page, "Pass"));
    const places = () =>
      page.evaluate(() =>
        [...document.querySelectorAll(".layout .spot, .rail")].map((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [x, y, width, height].join();
        }),
      );
    const before = await places();

    const betAll = (...bets) =>
      Promise.all(
        players.map((player) =>
          ok(player.post(`${game.path}/bets`, { bets: bets.map(([type, number]) => ({ type, number, amount: 25 })) })),
        ),
      );
    await betAll(["pass"], ["dontPass"], ["big6"], ["place", 6], ["buy", 10], ["hardway", 8]);
    await roll(players[0], game);
    await betAll(["come"], ["dontCome"], ["passOdds"]);
    await roll(players[0], game);
    await betAll(["field"], ["come"], ["horn"], ["comeOdds", 9]);
    await expect.poll(() => spot(page, "Come odds 9").locator(".chip").count()).toBe(3);

    await spot(page, "Don't pass odds 4").waitFor();
    expect(await places()).toEqual(before);
    const hidden = await page.locator(".layout").evaluate((felt) => {
      const chips = [...felt.querySelectorAll(".chip")].map((chip) => chip.getBoundingClientRect());
      const isCovered = ({ left, right, top, bottom }) =>
        chips.some(
          (chip) => chip.left < right - 1 && chip.right > left + 1 && chip.top < bottom - 1 && chip.bottom > top + 1,
        );
      return [...felt.querySelectorAll(".print, small")]
        .filter((label) => isCovered(label.getBoundingClientRect()))
        .map(({ textContent }) => textContent);
    });
    expect(hidden).toEqual([]);
  },
);

test("the crapless puck lies inside its own number", async () => {
  const ana = await server.signUp("Ana");
  const game = await start(ana, CRAPS, { rules: { variant: "crapless" }, loadedDice: [6, 6] });
  await roll(ana, game);
  const page = await signedIn(server, ana, pathOf(game), STILL);
  const twelve = spot(page, "Place 12");
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const [box, puck] = [await twelve.boundingBox(), await twelve.locator(".puck").boundingBox()];
    const margins = [
      puck.x - box.x,
      puck.y - box.y,
      box.x + box.width - puck.x - puck.width,
      box.y + box.height - puck.y - puck.height,
    ];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    await expectInView(spot(page, "Pass"));
  }
});

test("a full table has 14 colours, a side bet says what it needs, and the chart has room for its figures", async () => {
  const ana = await server.signUp("Ana");
  await ok(ana.post("/v1/accounts", { balance: 500_000 }));
  const players = [{}, ...Array.from({ length: 13 }, (_, seat) => ({ name: `Child ${seat}` }))];
  const game = await start(ana, CRAPS, { players, loadedDice: [2, 2] });
  await ok(ana.post(`${game.path}/bets`, { playerId: ana.id, bets: [{ type: "small", amount: 5 }] }));
  await roll(ana, game);
  const page = await signedIn(server, ana, pathOf(game));
  await expectText(panel(page, "Your bets"), "still needs 2, 3, 5 and 6 before a 7");
  await page.getByText("More bets").click();
  await expectText(spot(page, "Tall"), "Wins if 8, 9, 10, 11 and 12 are all rolled before a 7.");

  const badges = panel(page, "Players").locator(".badge");
  expect(
    new Set(await badges.evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor))).size,
  ).toBe(14);
  // A label that is cut off leaves ink on the canvas's left edge.
  const inkAtEdge = await page
    .locator(".chart canvas")
    .evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, canvas.height).data.some(Boolean));
  expect(inkAtEdge).toBe(false);
});
