import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { V8_FLAGS } from "./support/runner/v8-flags.js";

export const COMMON = {
  root: fileURLToPath(new URL("..", import.meta.url)),
  setupFiles: ["test/support/runner/setup.ts"],
  execArgv: V8_FLAGS,
  maxConcurrency: 12,
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Each old recording that is opened announces its upgrade.
  onConsoleLog: (text) => !text.startsWith("Upgrading the database."),
};

/** These need a browser, a PostgreSQL cluster or the package registry, and have their own commands. */
const ELSEWHERE = ["test/browser/**", "test/postgres/**", "test/package/**"];
/** A file that calls `vi.mock` belongs here, because it needs modules of its own. */
const MOCKING = ["test/chaos/*.test.ts", "test/formats/later-release.test.ts"];

export default defineConfig({
  test: {
    ...COMMON,
    // One more than the cores, because tests also wait for the disk and for other processes.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    projects: [
      {
        test: {
          ...COMMON,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [...ELSEWHERE, ...MOCKING],
          // Loading the app, and warming it up, takes longer than most files' tests.
          isolate: false,
        },
      },
      { test: { ...COMMON, name: "isolated", include: MOCKING } },
    ],
  },
});
