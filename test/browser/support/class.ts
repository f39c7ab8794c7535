import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import { decodeQR } from "qr/decode.js";
import { button, enterAs, panel, press } from "./pages.js";

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const main = (page) => page.getByRole("main");

export async function createClass(page, name, pasted) {
  await follow(page, "Your classes");
  await page.getByLabel("Class name").fill(name);
  await page.getByLabel("Children's names").fill(pasted);
  await press(page, "Create class");
  await button(page, "Start lesson").waitFor();
}

export async function teacherOf(server, pasted, options?) {
  const page = await enterAs(server, "Ms Ito", options);
  await createClass(page, "3/Oak", pasted);
  return page;
}

export async function startLesson(page, size?) {
  if (size) await page.getByLabel("Children at a table").selectOption(String(size));
  await press(page, "Start lesson");
  await page.getByLabel("Link for Table 1").waitFor();
}

export async function endLesson(page) {
  await press(page, "End lesson");
  await press(page, "Yes, end lesson");
  await panel(page, "Results").waitFor();
}

export const linkOf = (page, table) => page.getByLabel(`Link for Table ${table}`).inputValue();

/** Reads the code from its pixels, as a camera would. */
export async function scan(page, table) {
  const picture = await page.getByRole("img", { name: `QR code for Table ${table}` }).screenshot();
  const { data, ...size } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width, height, data: canvas.getImageData(0, 0, width, height).data };
    },
    [...picture],
  );
  return decodeQR({ ...size, data: Uint8Array.from(data) });
}

/** Each child makes the highest number. */
export async function playRound(tablet, children, ending = "Play again") {
  for (let turn = 0; turn < children; turn++) {
    await tablet.getByRole("button", { name: /^(?:Roll the dice|Play again)$/u }).click();
    const dice = tablet.getByRole("button", { name: /^Die \d/u, pressed: false });
    await dice.first().waitFor();
    const names = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
    for (const name of names.toSorted().toReversed())
      await tablet.getByRole("button", { name, pressed: false }).first().click();
    await tablet.getByRole("button", { name: /Beat that!/u }).click();
  }
  await tablet.getByText(ending, { exact: true }).waitFor();
}

export async function downloadCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const text = await readFile(await download.path(), "utf8");
  return { text, rows: Papa.parse(text, { header: true }).data };
}
