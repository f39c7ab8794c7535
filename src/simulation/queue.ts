// Shares one simulator among a server's callers, and limits concurrent runs.
import { Refusal } from "../rules/refusal.js";
import type { Plan } from "./plan.js";
import type { Report } from "./results/report.js";
import { Simulator } from "./simulator.js";

export const MAX_RUNS = 32;
export const MAX_RUNS_PER_OWNER = 8;

function stopping(): Refusal {
  return new Refusal("unavailable", "The server is stopping. Send the simulation again shortly.");
}

export class SimulationQueue {
  private readonly runs = new Set<{ owner: string }>();
  private readonly simulator: Simulator;
  private isClosed = false;

  constructor(threads: number) {
    this.simulator = new Simulator(threads);
  }

  async run(owner: string, plan: Plan, signal: AbortSignal): Promise<Report> {
    this.requireRoomFor(owner);
    const run = { owner };
    this.runs.add(run);
    try {
      return await this.simulator.run(plan, { signal });
    } catch (error) {
      throw this.isClosed ? stopping() : error;
    } finally {
      this.runs.delete(run);
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.simulator.close();
  }

  private requireRoomFor(owner: string): void {
    if (this.isClosed) throw stopping();
    if ([...this.runs].filter((run) => run.owner === owner).length >= MAX_RUNS_PER_OWNER) {
      throw new Refusal(
        "unavailable",
        `A player and those it manages can run ${MAX_RUNS_PER_OWNER} simulations at once. Wait for one to finish.`,
      );
    }
    if (this.runs.size >= MAX_RUNS)
      throw new Refusal("unavailable", `This server is already running ${MAX_RUNS} simulations. Try again shortly.`);
  }
}
