import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { atEnd } from "../../support/servers/database.js";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };
/** Unlike localhost, this is not a secure context. The browser can look up no other name than these two. */
const HOST = "classroom.test";

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Install chromium, or set CHROMIUM to the path of its program.");
  return found;
}

let launching;
function browser() {
  if (!launching) {
    const args = [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
    ];
    launching = chromium.launch({ executablePath: findChromium(), args });
    atEnd(async () => (await launching).close());
  }
  return launching;
}

/**
 * A browser of its own. The test fails on any error in its console, which is where breaches of the content security
 * policy and failed requests go, unless the error matches `expected`.
 */
export async function openPage(server, path = "/", { expected, ...options } = {}) {
  const origin = server.url.replace("127.0.0.1", HOST);
  const context = await (await browser()).newContext({ baseURL: origin, viewport: DESKTOP, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
  onTestFinished(async () => {
    const unexpected = errors.filter((error) => !expected?.test(error));
    await context.close();
    expect(unexpected).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Another tab of the same browser. */
export async function openTab(page, path = "/") {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

export const pathOf = ({ type, id }) => `/#/${type}/${id}`;
export const spot = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}, `, "u") });
export const balance = (page) => page.locator(".balance");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** A control that has just appeared takes no tap. */
export const settled = (control) => control.and(control.page().locator(":not([data-settling])"));
export const press = (page, name) => settled(button(page, name)).click();
export const panel = (page, name) => page.getByRole("region", { name, exact: true });

/** Waits until the text, with its spacing evened out, holds these words. */
export function expectText(locator, words) {
  return expect.poll(async () => (await locator.allInnerTexts()).join(" ").replaceAll(/\s+/gu, " ")).toContain(words);
}

export async function enterAs(server, name, { path, ...options } = {}) {
  const page = await openPage(server, path, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Let's play");
  await page.getByRole("link", { name: "Leaders" }).waitFor();
  return page;
}

export async function signedIn(server, player, path?, options?) {
  const page = await openPage(server, path, options);
  await page.getByText("I already have a token").click();
  await page.getByLabel("Token").fill(player.token);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Leaders" }).waitFor();
  return page;
}

export async function wager(page, amount) {
  await page.getByLabel("Wager", { exact: true }).fill(String(amount));
  await press(page, "Roll");
}

export async function pickDice(page, ...faces) {
  for (const face of faces)
    await page
      .getByRole("button", { name: `Die ${face}`, pressed: false })
      .first()
      .click();
}

export async function makeNumber(page, ...faces) {
  await pickDice(page, ...faces);
  await press(page, `${faces.join("")}. Beat that!`);
}

/** It is on the screen without scrolling, and not under the craps table's rail. */
export function expectInView(locator) {
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const rail = document.querySelector(".rail");
    const floor = rail && !rail.contains(element) ? rail.getBoundingClientRect().top : innerHeight;
    return top >= 0 && left >= 0 && right <= innerWidth && bottom <= floor + 1;
  };
  return expect.poll(() => locator.evaluate(isInView)).toBe(true);
}

/** Starts a game from the home screen. The page has no way to load dice, so they are slipped into its request. */
export async function play(page, game, loadedDice?) {
  await page.route(
    "**/games",
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), loadedDice } }),
    { times: 1 },
  );
  await press(page, `Play ${game}`);
  await button(page, "Invite").waitFor();
}

export async function inviteOf(page) {
  await press(page, "Invite");
  const invite = {
    link: await page.getByLabel("Invite link").inputValue(),
    code: await page.locator(".invite-code").innerText(),
  };
  await press(page, "Close");
  return invite;
}

/** At both sizes, axe finds nothing and nothing sticks out sideways. */
export async function expectAccessible(page) {
  const before = page.viewportSize();
  await page.evaluate(axe.source);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    expect(violations.map(({ id, nodes }) => `${size.width} px, ${id}: ${nodes[0].html}`)).toEqual([]);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(before);
}
