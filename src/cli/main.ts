#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "../http/version.js";

// Each command is loaded only when it runs, so that none pays for the others' libraries.
const program = new Command("dicehall")
  .description("Hosts Beat That and craps over HTTP. Settings come from the environment or .env.")
  .version(VERSION);

program
  .command("serve", { isDefault: true })
  .description("run the server (the default)")
  .action(async () => (await import("./serve.js")).serve());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dicehall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
