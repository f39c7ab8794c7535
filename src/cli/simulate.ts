import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { randomSeed } from "../simulation/dice.js";
import { Simulator } from "../simulation/simulator.js";
import { plansFor, type SimulateOptions, workersOf } from "./simulate-input.js";
import { type NamedReport, formatReports } from "./simulate-output.js";

export async function simulate(strategies: string[], options: SimulateOptions): Promise<void> {
  // One seed for all, so that they meet the same dice.
  const plans = plansFor(strategies, { seed: String(randomSeed()), ...options });
  const simulator = new Simulator(workersOf(options) ?? availableParallelism());
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: "{bar} {percentage}%  {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
  });
  const reports: NamedReport[] = [];
  bar.start(plans.length, 0);
  try {
    for (const [index, { name, plan }] of plans.entries()) {
      const report = await simulator.run(plan, { onProgress: (share) => bar.update(index + share) });
      reports.push({ strategy: name, ...report });
    }
  } finally {
    bar.stop();
    await simulator.close();
  }
  console.log(options.json ? JSON.stringify(reports, null, 2) : formatReports(reports));
}
