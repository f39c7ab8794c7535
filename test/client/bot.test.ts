import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import { BOT } from "../support/calls/guides.js";
import { ok } from "../support/calls/http.js";
import { launch } from "../support/servers/process.js";

test("the bot in the docs plays and verifies 50 rolls", async () => {
  const app = await startApp();
  // Inside the project, `dicehall/client` is found through the package's own exports.
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const bot = launch([process.execPath, "--input-type=module", "--eval", BOT], { DICEHALL_URL: app.url }, root);
  const { code, stdout, stderr } = await bot.exit;

  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/^(Bot rolled \d \+ \d = \d+\. .* Balance: \d+\.\n){50}50 rolls verified\.\n$/u);
  expect((await ok(app.operator.get("/v1/leaderboards/craps"))).data).toMatchObject([{ name: "Bot" }]);
});
