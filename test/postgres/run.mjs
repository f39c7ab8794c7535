// Runs the API suite and the tests in this folder on a throwaway cluster. Arguments go to Vitest.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startCluster } from "./cluster.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const cluster = await startCluster().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
const vitest = spawn(
  process.execPath,
  [here("../../node_modules/vitest/vitest.mjs"), "run", "--config", here("vitest.config.ts"), ...process.argv.slice(2)],
  { stdio: "inherit", env: { ...process.env, TEST_POSTGRES_URL: cluster.url } },
);
process.once("exit", () => vitest.kill());
const [code] = await once(vitest, "exit");
await cluster.stop();
process.exitCode = code ?? 1;
