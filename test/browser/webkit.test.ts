import { expect, test } from "vitest";
import { startProcess } from "../support/servers/process.js";
import { openInWebKit } from "./support/webkit.js";

test("WebKit plays a round and a wager, and verifies their dice", async () => {
  const page = await openInWebKit((await startProcess()).url);
  const press = (words) => page.press(`contains(., "${words}")`);
  const expectText = (words) => expect.poll(page.text).toMatch(words);
  expect(await page.run("return navigator.userAgent")).not.toContain("Chrome");
  await page.type("name", "Ana");
  await press("Let's play");
  await press("Play Beat That");
  await press("Roll the dice");
  for (const left of [1, 0]) {
    await page.press('@aria-pressed="false"');
    await expect.poll(() => page.run('return document.querySelectorAll("[aria-pressed=false]").length')).toBe(left);
  }
  await press("Beat that!");
  await expectText(/wins?! .* Ana rolled \d and \d\. Verified/u);

  await press("Dicehall");
  await press("Play Craps");
  await page.press('. = "Roll"');
  await expectText(/Balance (?:1,010 You win 10!|990 You lose 10) .* Verified/u);
});
