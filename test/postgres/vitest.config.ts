import { defineConfig } from "vitest/config";
import { COMMON } from "../vitest.config.js";

export default defineConfig({
  test: {
    ...COMMON,
    include: ["test/{api,postgres,third-game}/**/*.test.ts", "test/formats/{formats,migrations}.test.ts"],
    maxWorkers: 2,
    testTimeout: 180_000,
  },
});
