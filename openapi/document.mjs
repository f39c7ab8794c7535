// Checks that openapi.json is what the built app serves. With --write, makes it so.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { parseSettings } from "../dist/cli/settings.js";
import { hallOn, serverFor } from "../dist/cli/wiring.js";
import { openDatabase } from "../dist/store/store.js";

const folder = mkdtempSync(join(tmpdir(), "dicehall-"));
const settings = parseSettings({ DATABASE_URL: `file:${join(folder, "dicehall.db")}` });
const server = await serverFor(
  hallOn(await openDatabase(settings.DATABASE_URL), settings),
  settings,
  pino({ level: "error" }),
);
const address = await server.app.listen({ host: "127.0.0.1", port: 0 });
const answer = await fetch(`${address}/openapi.json`);
if (!answer.ok) throw new Error(`/openapi.json answered ${answer.status}`);
const served = `${JSON.stringify(await answer.json(), null, 2)}\n`;
await server.close();
rmSync(folder, { recursive: true });

const file = new URL("openapi.json", import.meta.url);
if (process.argv.includes("--write")) writeFileSync(file, served);
else if (readFileSync(file, "utf8") === served) console.log("openapi.json matches the running app.");
else {
  console.error("openapi.json differs from what the app serves. Run: npm run generate");
  process.exitCode = 1;
}
