import fp from "fastify-plugin";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Hall } from "../../hall/core/hall.js";
import { EventStreams } from "../answers/event-streams.js";

declare module "fastify" {
  interface FastifyInstance {
    prometheus: { registry: Registry; requestSeconds: Histogram };
  }
}

function registryOf(hall: Hall, streams: EventStreams): Registry {
  const registry = new Registry();
  const registers = [registry];
  const { queue } = hall.store;
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  collectDefaultMetrics({ register: registry });
  gauge("dicehall_open_streams", "Event streams that are open.", () => streams.count);
  gauge("dicehall_queue_depth", "Writes that wait for a commit.", () => queue.depth);
  counter("dicehall_commits_total", "Transactions committed.", () => queue.counts.commits);
  counter("dicehall_committed_writes_total", "Writes decided in those transactions.", () => queue.counts.committedJobs);
  counter(
    "dicehall_unavailable_writes_total",
    "Writes that the database could not take.",
    () => queue.counts.unavailableJobs,
  );
  return registry;
}

export const metrics = fp<{ hall: Hall; streams: EventStreams }>(async (app, { hall, streams }) => {
  const registry = registryOf(hall, streams);
  const requestSeconds = new Histogram({
    name: "dicehall_request_seconds",
    help: "How long requests took.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [registry],
  });
  app.decorate("prometheus", { registry, requestSeconds });
});
