import { expect, test } from "vitest";
import { ok } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { enterAs, expectText, openPage, PHONE, press } from "./support/pages.js";
import { blockOf, execute, expectInView, MAX_HEIGHT, pressExecute, unfold } from "./support/swagger.js";

const server = await startProcess();
const expectPlayer = (page, words) => expectText(page.locator(".player"), words);

async function signedUp(options?) {
  const page = await openPage(server, "/docs", options);
  await execute(page, "Sign up", "createPlayer");
  await expectPlayer(page, "Signed in as Ana.");
  return page;
}

async function expectStory(page, operationId, words) {
  const block = blockOf(page, operationId);
  await expectText(block.locator(".story"), words);
  await expectInView(block.locator(".story"));
  await expectInView(block.getByRole("button", { name: "Execute" }));
}

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
];

test.each(SCREENS)(
  "at $width px the guide leads from an empty database to its end, through a reload",
  async (viewport) => {
    const page = await openPage(await startProcess(), "/", { viewport });
    await page.getByRole("link", { name: "API" }).click();
    expect(await execute(page, "Sign up", "createPlayer")).toMatchObject({ status: 201, name: "Ana" });
    const match = await execute(page, "Start Beat That", "createBeatThatGame");
    expect(await execute(page, "play a round", "playRound")).toMatchObject({ game: { id: match.id } });
    await expectStory(page, "playRound", "Points: Ana");
    const table = await execute(page, "Open a craps table", "createCrapsGame");

    await page.reload();
    await expectPlayer(page, "Signed in as Ana.");
    const { game, account } = await execute(page, "make a wager", "wager");
    expect(game.id).toBe(table.id);
    await expectStory(page, "wager", `Balance: ${account.balance} coins.`);
    expect((await execute(page, "See your points", "getPlayer")).stats).toMatchObject({ beatThat: { rounds: 1 } });
    await expectStory(page, "getPlayer", "Ana in Beat That: points");
    expect(await execute(page, "your balance", "getAccount")).toMatchObject(account);
    await expectStory(page, "getAccount", `Balance: ${account.balance} coins.`);
    expect((await execute(page, "your ledger", "listEntries")).data).toMatchObject([
      { kind: "game" },
      { kind: "opening" },
    ]);

    expect((await execute(page, "List what you can bet", "listChoices")).status).toBe(200);
    expect((await execute(page, "place bets", "placeBets")).game.bets).toHaveLength(2);
    await expectStory(page, "placeBets", `Balance: ${account.balance - 17} coins, and 17 in play.`);
    expect((await execute(page, "Change a bet", "changeBet")).game.bets[1]).toMatchObject({
      name: "Place 6",
      amount: 18,
    });
    expect((await execute(page, "take it down", "removeBet")).game.bets).toHaveLength(1);
    expect((await execute(page, "roll the dice", "rollCraps")).game.bets).toEqual([]);
    expect(await execute(page, "Simulate a strategy", "simulateCraps")).toMatchObject({ sessions: 1000 });

    await execute(page, "Switch to arranging by hand", "changeBeatThatRules");
    await execute(page, "roll your turn", "rollBeatThat");
    expect((await execute(page, "make a number", "arrange")).game.round).toMatchObject({ index: 2, status: "done" });
    expect(page.context().pages()).toHaveLength(1);
  },
);

test("an answer as text is the story, and one without words comes into view itself", async () => {
  const page = await signedUp();
  await execute(page, "Open a craps table", "createCrapsGame");
  await (await unfold(page, "wager")).getByLabel("Media Type").selectOption("text/plain");
  await execute(page, "make a wager", "wager");
  await expectStory(page, "wager", "Ana bet 10 coins on pass.");

  const block = await unfold(page, "listBetTypes");
  await pressExecute(page, "listBetTypes");
  await expectInView(block.locator(".live-responses-table .highlight-code"));
  expect(await block.locator(".story").isVisible()).toBe(false);
});

test("namesakes are told apart, and each has only its own table filled in", async () => {
  const page = await signedUp();
  const table = await execute(page, "Open a craps table", "createCrapsGame");
  const field = (await unfold(page, "wager")).getByPlaceholder("id", { exact: true });
  const { id } = await execute(page, "Sign up", "createPlayer");
  await expectPlayer(page, `Signed in as Ana (…${id.slice(-4)}).`);
  await expect.poll(() => field.inputValue()).toBe("");
  await press(page, `Switch to Ana (…${table.hostId.slice(-4)})`);
  await expect.poll(() => field.inputValue()).toBe(table.id);
});

test("a new game's id replaces one that was pasted", async () => {
  const page = await signedUp();
  const first = await execute(page, "Open a craps table", "createCrapsGame");
  const field = (await unfold(page, "wager")).getByPlaceholder("id", { exact: true });
  await field.fill("");
  await field.fill(first.id);
  await pressExecute(page, "wager");
  const { id } = await execute(page, "Open a craps table", "createCrapsGame");
  expect((await execute(page, "make a wager", "wager")).game.id).toBe(id);
});

test("the arrangement's example is made of the dice that were rolled, each time", async () => {
  const page = await signedUp();
  await (
    await unfold(page, "createBeatThatGame")
  )
    .locator("select.examples-select-element")
    .first()
    .selectOption("example2");
  await pressExecute(page, "createBeatThatGame");
  await unfold(page, "rollBeatThat");
  await pressExecute(page, "rollBeatThat");
  await unfold(page, "arrange");
  expect((await pressExecute(page, "arrange")).status).toBe(200);
  await pressExecute(page, "rollBeatThat");
  expect((await pressExecute(page, "arrange")).game.round.status).toBe("done");
});

test("the web table's player is signed in here, and is not lost to a second sign-up", async () => {
  const page = await enterAs(server, "Ben");
  await page.getByRole("link", { name: "API" }).click();
  await expectPlayer(page, "Signed in as Ben.");
  await execute(page, "Sign up", "createPlayer");
  await expectPlayer(page, "Signed in as Ana.");
  await press(page, "Switch to Ben");
  await expectPlayer(page, "Signed in as Ben.");
  await page.goto("/");
  await page.getByRole("link", { name: "Ben" }).waitFor();
});

test("after the player is erased, signing up works again", async () => {
  const page = await signedUp();
  await unfold(page, "deletePlayer");
  expect((await pressExecute(page, "deletePlayer")).status).toBe(204);
  await expectPlayer(page, "No player is signed in.");
  expect((await execute(page, "Sign up", "createPlayer")).status).toBe(201);
});

test("on a phone nothing sticks out, and the keyboard's focus follows a link of the guide", async () => {
  const page = await signedUp({ viewport: PHONE, isMobile: true });
  await execute(page, "Open a craps table", "createCrapsGame");
  await page.locator(".info").getByRole("link", { name: "make a wager" }).press("Enter");
  await expect.poll(() => blockOf(page, "wager").locator(".execute:focus").count()).toBe(1);
  await page.keyboard.press("Enter");
  await expectStory(page, "wager", "Balance:");
  expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([
    PHONE.width,
    PHONE.width,
  ]);
});

test("no opened operation is taller than 2,400 pixels, and a problem's example is its own", async () => {
  const page = await openPage(server, "/docs");
  const { paths } = await ok(server.nobody.get("/openapi.json"));
  const tall = [];
  for (const { operationId } of Object.values(paths).flatMap(Object.values)) {
    const block = await unfold(page, operationId);
    const { height } = await block.boundingBox();
    if (height > MAX_HEIGHT) tall.push([operationId, height]);
    await block.locator(".opblock-summary-control").click();
  }
  expect(tall).toEqual([]);

  const wager = await unfold(page, "wager");
  await wager.getByRole("row", { name: /^404/u }).getByRole("button", { name: "Show example" }).click();
  await expectText(wager.getByRole("row", { name: /^404/u }), '"code": "not-found"');
});
