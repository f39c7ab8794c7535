import { readFileSync } from "node:fs";

/** The code blocks in one language of a page in docs/. */
export function blocksOf(page, language) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.+?)^\`\`\``, "gmsu"))].map(([, code]) => code);
}

/** The module that a page prints, with the client as it is built. */
export function importFrom(page) {
  const client = new URL("../../../dist/client/index.js", import.meta.url);
  const code = blocksOf(page, "js")[0].replace("dicehall/client", client.href);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

export const [BOT] = blocksOf("client.md", "js");
