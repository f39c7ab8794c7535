import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: fileURLToPath(new URL("../..", import.meta.url)),
    include: ["test/package/**/*.test.ts"],
    setupFiles: ["test/support/runner/setup.ts"],
    maxWorkers: 1,
    testTimeout: 1_500_000,
    hookTimeout: 1_500_000,
  },
});
