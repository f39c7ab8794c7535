import { expect } from "vitest";
import { expectText } from "./support.js";

/** Follows a link of the guide and presses Execute, changing nothing. */
export async function execute(page, link, operationId) {
  await page.locator(".info").getByRole("link", { name: link }).click();
  const operation = page.locator(`.opblock.is-open[id$="-${operationId}"]`);
  const isInView = () => operation.evaluate((block) => Math.abs(block.getBoundingClientRect().top) < innerHeight / 2);
  await expect.poll(isInView).toBe(true);
  const answering = page.waitForResponse(/\/v1\//u);
  await operation.getByRole("button", { name: "Execute" }).click();
  const answer = await answering;
  await expectText(operation.locator(".live-responses-table .response-col_status"), String(answer.status()));
  return { status: answer.status(), ...(await answer.json()) };
}
