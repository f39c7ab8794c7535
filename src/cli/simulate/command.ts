import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { randomSeed } from "../../simulation/dice.js";
import { reportOf } from "../../simulation/results/report.js";
import { MAX_FOLLOWED_SESSIONS } from "../../simulation/results/timeline.js";
import { Simulator } from "../../simulation/simulator.js";
import { printable } from "../words.js";
import { optionsOf, type SimulateOptions } from "./options.js";
import { formatReports, type NamedReport } from "./output.js";
import { entriesFor } from "./strategies.js";

async function compare(sources: string[], given: SimulateOptions): Promise<void> {
  const options = optionsOf(given);
  // One seed for all, so that they meet the same dice.
  const entries = await entriesFor(sources, { ...options, seed: options.seed ?? randomSeed() });
  if (options.chart) for (const { plan } of entries) plan.followedSessions = MAX_FOLLOWED_SESSIONS;

  const simulator = new Simulator(options.workers ?? availableParallelism());
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: "{bar} {percentage}%  {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0);
  const results = await simulator.compare(entries, { onProgress: (share) => bar.update(share) }).finally(() => {
    bar.stop();
    return simulator.close();
  });

  const reports = results.map(({ name, plan, total, difference }): NamedReport => ({
    strategy: name,
    ...reportOf(total, plan),
    ...(difference && { difference: { from: entries[0].name, ...difference } }),
  }));
  console.log(given.json ? JSON.stringify(reports, null, 2) : formatReports(reports, options.dice === undefined));
  if (options.chart) writeFileSync(options.chart, (await import("./chart.js")).chartOf(results));
}

/** An error may quote a user's file, which must not reach the terminal as it is. */
export async function simulate(sources: string[], options: SimulateOptions): Promise<void> {
  try {
    await compare(sources, options);
  } catch (error) {
    throw new Error(printable(error instanceof Error ? error.message : String(error)), { cause: error });
  }
}
