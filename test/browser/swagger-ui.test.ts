import { expect, test } from "vitest";
import { startProcess } from "../support/process.js";
import { openPage, expectText } from "./support.js";
import { execute } from "./swagger.js";

test("the guide's links play both games with the examples as they are", async () => {
  const page = await openPage(await startProcess());
  await page.getByRole("link", { name: "API" }).click();
  await expectText(page.locator(".info"), "Play in four calls");

  expect(await execute(page, "Sign up", "createPlayer")).toMatchObject({ status: 201, name: "Ana" });
  // The second game's id must replace the first in an operation that is already open.
  for (let games = 0; games < 2; games++) {
    const { id } = await execute(page, "Start Beat That", "createBeatThatGame");
    expect(await execute(page, "Play a round", "playRound")).toMatchObject({ game: { id, round: { status: "done" } } });
  }
  const { id } = await execute(page, "open a craps table", "createCrapsGame");
  const { game, account } = await execute(page, "make a wager", "wager");
  expect(game.id).toBe(id);
  expect((await execute(page, "See your points", "getPlayer")).stats).toMatchObject({
    beatThat: { rounds: 2 },
    craps: { wagered: 10, net: account.balance - 1000 },
  });
  expect(page.context().pages()).toHaveLength(1);
});
