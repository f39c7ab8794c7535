import { defineConfig } from "vitest/config";
import shared from "../vitest.config.js";

export default defineConfig({
  test: {
    ...shared.test,
    include: ["test/{api,postgres,third-game}/**/*.test.ts", "test/formats/{formats,migrations}.test.ts"],
    exclude: [],
    testTimeout: 180_000,
  },
});
