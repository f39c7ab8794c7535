import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";

const MAX_GZIPPED_BYTES = 100_000;
const ASSETS = readdirSync(new URL("../../../dist/web/assets", import.meta.url))
  .filter((name) => !name.endsWith(".gz"))
  .map((name) => `/assets/${name}`);

let nobody;
beforeAll(async () => {
  ({ nobody } = await startApp());
});

test("the whole web table is sent compressed, in under 100 kB", async () => {
  const answers = await Promise.all(
    ["/", ...ASSETS].map((path) => nobody.get(path).expect("content-encoding", "gzip")),
  );
  expect(answers.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["text/html", "text/css", expect.stringMatching(/javascript/u)]),
  );
  expect(answers.reduce((sum, { headers }) => sum + Number(headers["content-length"]), 0)).toBeLessThan(
    MAX_GZIPPED_BYTES,
  );
});

test("its files are cached for good, and the page itself is asked for again", async () => {
  for (const path of ASSETS) expect((await nobody.get(path)).headers["cache-control"]).toContain("immutable");
  const { headers } = await nobody.get("/");
  expect(headers["cache-control"]).toBe("no-cache");
  expect((await nobody.get("/").set("If-None-Match", headers.etag)).status).toBe(304);
});

test("the page comes under a strict policy, also to a client that takes no compression", async () => {
  const { headers, text } = await nobody.get("/").set("Accept-Encoding", "identity");
  expect(text).toContain("<title>Dicehall</title>");
  expect(text).toBe((await nobody.get("/")).text);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'self';(?!.*unsafe)/u);
});
