#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "../http/version.js";
import type { SimulateOptions } from "./simulate/options.js";

// Each command is loaded only when it runs, so that none pays for the others' libraries.
const program = new Command("dicehall")
  .description("Hosts Beat That and craps over HTTP. Settings come from the environment or .env.")
  .version(VERSION);

program
  .command("serve", { isDefault: true })
  .description("run the server (the default)")
  .action(async () => (await import("./operating.js")).onDatabase((await import("./serve.js")).serve));

program
  .command("token")
  .description("print a new token for a player who has lost theirs")
  .argument("<player>", "the player's id or name")
  .option("--revoke", "revoke all of the player's other tokens")
  .action(async (player: string, options: { revoke?: true }) => (await import("./token.js")).token(player, options));

program
  .command("verify")
  .description("check every roll of a game, without trusting its server")
  .argument("<source>", "the game's URL, with ?watchKey= if it is private, or a file of its events")
  .option("--token <token>", "read the game with this token")
  .action(async (source: string, options: { token?: string }) => (await import("./verify.js")).verify(source, options));

program
  .command("audit")
  .description("check every balance, bet, event, draw and stat in the database")
  .action(async () => (await import("./audit/command.js")).audit());

program
  .command("backup")
  .description("copy a SQLite database, also while it is in use")
  .argument("<file>", "where to write the copy")
  .action(async (file: string) => (await import("./backup.js")).backup(file));

program
  .command("restore")
  .description("create the SQLite database from a copy, and reseed its open games")
  .argument("<file>", "a copy made by backup")
  .option("--force", "replace the database if there is one")
  .action(async (file: string, options: { force?: true }) => (await import("./restore.js")).restore(file, options));

program
  .command("copy")
  .description("copy everything to an empty SQLite or PostgreSQL database, reseed its open games, and audit it")
  .argument("<url>", "the target: file:<path> or postgresql://…")
  .action(async (url: string) => (await import("./copy.js")).copy(url));

program
  .command("reseed")
  .description("give every open game a new seed")
  .action(async () => (await import("./reseed.js")).reseed());

program
  .command("simulate")
  .description("play craps strategies on the same seeded dice, and compare them")
  .argument("[strategies...]", ".json or .mjs files, or presets such as passWithOdds; with none, the presets are named")
  .option("--unit <coins>", "the stake of presets and code (default: 10)")
  .option("--bankroll <coins>", "what each session starts with (default: 1000)")
  .option("--sessions <count>", "how many sessions to play (default: 10000)")
  .option("--rolls <count>", "the most rolls in one session (default: 100)")
  .option("--shooters <count>", "also stop a session at this many seven-outs")
  .option("--stop-win <coins>", "stop a session that is this far ahead")
  .option("--stop-loss <coins>", "stop a session that is this far behind")
  .option("--rules <list>", "the table's rules, such as odds=2,minBet=5", (list, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    list,
  ])
  .option("--seed <integer>", "the same seed gives the same dice (default: a new one)")
  .option("--dice <rolls>", "play one session on these rolls, such as 4-3,2-2, or on those in a file")
  .option("--trace", "list each roll of the first session")
  .option("--chart <file>", "draw the bankrolls in an SVG file")
  .option("--workers <count>", "threads to use (default: one for each core)")
  .option("--json", "print JSON instead of histograms and a table")
  .action(async (strategies: string[], options: SimulateOptions) =>
    (await import("./simulate/command.js")).simulate(strategies, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dicehall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
