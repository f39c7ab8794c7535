import { hash } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { CRAPS, ok, start } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { signedIn, button, enterAs, expectAccessible, panel, play, press, expectText } from "./support/pages.js";

let server;
beforeAll(async () => {
  server = await startProcess();
});

test("markup in a name stays text on every screen, and a game waits after a reload", async () => {
  const name = "<b>Ana</b>";
  const page = await enterAs(server, name);
  async function expectNameAsText(words) {
    await expectText(page.locator("main"), words);
    expect(await page.locator("b").allTextContents()).not.toContain("Ana");
    await expectAccessible(page);
  }
  await page.getByText("Beat That options").click();
  await page.getByLabel("The number is made").selectOption("For me");
  await play(page, "Beat That");
  await press(page, "Roll the dice");
  await expectNameAsText(`${name} rolled`);
  await press(page, "Invite");
  await expectAccessible(page);

  await page.goto("/");
  await expectNameAsText(`Beat That ${name} and Computer`);
  await panel(page, "Carry on playing").getByRole("link").click();
  await button(page, "Play again").waitFor();
  await page.getByRole("link", { name: "Leaders" }).click();
  await expectNameAsText(name);
  await page.getByRole("link", { name }).click();
  await expectNameAsText("Your token");
  await press(page, "Sign out");
  await expectAccessible(page);
  await press(page, "Yes, sign out");
  await expectText(page.locator("h1"), "Pull up a chair");
  await expectAccessible(page);
});

test("a long name does not push any screen sideways", async () => {
  const page = await enterAs(server, "W".repeat(40));
  await expectAccessible(page);
  await play(page, "Beat That");
  await press(page, "Roll the dice");
  await expectText(panel(page, "Play"), "W's turn");
  expect(await page.locator(".me").textContent()).toHaveLength(40);
  await expectAccessible(page);
});

test("without a secure context, a fair roll is verified and shows how", async () => {
  const page = await enterAs(server, "Ben");
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, "undefined"]);
  await play(page, "Beat That");
  await press(page, "Roll the dice");
  await press(page, "Verified");
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  const [commitment, seed, mix, ...dice] = await dialog.locator("code").allInnerTexts();

  expect(hash("sha256", Buffer.from(seed, "hex"))).toBe(commitment);
  expect(mix).toMatch(/"gam_\w+:1:[\da-f]{32}:0"/u);
  await expectText(panel(page, "What happened"), `Ben rolled ${dice.map((line) => line.at(-1)).join(" and ")}.`);
  await expectAccessible(page);
});

test("a die that the server changes is not verified, and the page says so", async () => {
  const page = await enterAs(server, "Cleo");
  // Without the stream, the page hears of the roll only from the changed answer.
  await page.route("**/stream?after=0", async (route) => {
    const url = route
      .request()
      .url()
      .replace(/^.*(?=\/v1)/u, server.url)
      .replace("stream", "events");
    const { data } = await (await route.fetch({ url })).json();
    const body = data.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
    await route.fulfill({ contentType: "text/event-stream", body });
  });
  await page.route("**/stream?after=2", () => {});
  await page.route("**/events?*", () => {});
  await page.route("**/rolls", async (route) => {
    const json = await (await route.fetch({ url: server.url + new URL(route.request().url()).pathname })).json();
    const { dice } = json.events.find(({ type }) => type === "rolled");
    dice[0] = (dice[0] % 6) + 1;
    await route.fulfill({ json });
  });
  const caughtUp = page.waitForRequest("**/stream?after=2");
  await play(page, "Beat That");
  await caughtUp;
  await press(page, "Roll the dice");
  await expectText(page.getByRole("alert"), "These dice failed the check. At seq 5");
  await expectText(panel(page, "What happened"), "Not verified");
  expect(await button(page, "Verified").count()).toBe(0);
});

test("the page rides out a restart of the server, and catches up on what it missed", async () => {
  const first = await startProcess();
  const dev = await first.signUp("Dev");
  const game = await start(dev, CRAPS);
  const page = await signedIn(first, dev, `/#/craps/${game.id}`, { expected: /net::ERR_|status of 503/u });
  await expectText(panel(page, "What happened"), "Dev joined");

  await first.stop();
  await expectText(page.getByRole("status"), "Reconnecting");
  const elsewhere = await startProcess({ DATABASE_URL: first.databaseUrl });
  const { events } = await ok(elsewhere.as(dev.token).post(`${game.path}/rolls`));
  await elsewhere.stop();
  await startProcess({ DATABASE_URL: first.databaseUrl, PORT: new URL(first.url).port });

  await expectText(panel(page, "What happened"), `${events.at(-1).text} Verified`);
  // The page's other requests have pauses of their own, and the notice stays until they too have succeeded.
  await expect.poll(() => page.getByRole("status").innerText()).toBe("");
});

test("a wrong code and someone else's game give their reasons", async () => {
  const hidden = await start(await server.signUp(), CRAPS);
  const eli = await server.signUp("Eli");
  for (const path of ["/#/join/2222222222", `/#/craps/${hidden.id}`]) {
    const page = await signedIn(server, eli, path, { expected: /status of 404/u });
    await expect.poll(() => page.getByRole("alert").innerText()).toMatch(/code|game/u);
    await expectAccessible(page);
  }
});

test("a long game is shown and verified from where the page finds it", async () => {
  const fay = await server.signUp("Fay");
  await ok(fay.post("/v1/accounts", { balance: 5000 }));
  const game = await start(fay, CRAPS);
  const bets = Array.from({ length: 200 }, () => ({ type: "field", amount: 1 }));
  for (let events = 0; events <= 2000; events += bets.length) await ok(fay.post(`${game.path}/bets`, { bets }));

  const page = await signedIn(server, fay, `/#/craps/${game.id}`);
  await press(page, "Roll");
  await expectText(panel(page, "What happened"), "Verified");
  expect(await panel(page, "What happened").getByRole("listitem").count()).toBe(1);
});
