import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../../../dist/swagger",
    emptyOutDir: true,
    lib: { entry: "plugin.ts", name: "dicehall", formats: ["iife"], fileName: () => "plugin.js" },
  },
});
