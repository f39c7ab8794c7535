import { expect } from "vitest";
import { expectText } from "./pages.js";

export const blockOf = (page, operationId) => page.locator(`.opblock[id$="-${operationId}"]`);

export function expectInView(locator) {
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1 && bottom > top;
  };
  return expect.poll(() => locator.evaluate(isInView)).toBe(true);
}

/** Presses Execute in an open operation, changing nothing, and returns the answer. */
export async function pressExecute(page, operationId) {
  const block = blockOf(page, operationId);
  const path = (await block.locator(".opblock-summary-path").getAttribute("data-path")).replaceAll(
    /\{\w+\}/gu,
    "[^/]+",
  );
  const method = await block.locator(".opblock-summary-method").innerText();
  const answering = page.waitForResponse(
    (answer) => answer.request().method() === method && new RegExp(`${path}(?:\\?|$)`, "u").test(answer.url()),
  );
  await block.getByRole("button", { name: "Execute" }).click();
  const answer = await answering;
  await expectText(block.locator(".live-responses-table .response-col_status"), String(answer.status()));
  const isJson = answer.headers()["content-type"]?.includes("json");
  return { ...(isJson && (await answer.json())), status: answer.status() };
}

export const MAX_HEIGHT = 2400;

/** Follows a link of the guide, which must bring its Execute button into view, and presses that. Words must follow. */
export async function execute(page, link, operationId) {
  await page.locator(".info").getByRole("link", { name: link }).click();
  await expectInView(blockOf(page, operationId).getByRole("button", { name: "Execute" }));
  const answer = await pressExecute(page, operationId);
  const block = blockOf(page, operationId);
  // A wrong scroll would come with a later redraw.
  await page.evaluate(() => new Promise((resolve) => void requestIdleCallback(resolve)));
  await expectInView(block.locator(".story"));
  expect((await block.boundingBox()).height, `the height of ${operationId}`).toBeLessThanOrEqual(MAX_HEIGHT);
  return answer;
}

/** Opens an operation that the guide does not link to. */
export async function unfold(page, operationId) {
  const block = blockOf(page, operationId);
  await block.locator(".opblock-summary-control").click();
  await block.getByRole("button", { name: "Execute" }).waitFor();
  return block;
}
