// One log line and one measurement for each request.
import type { FastifyReply, FastifyRequest } from "fastify";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import type { Streams } from "../answers/event-streams.js";

function metricsOf(hall: Hall, streams: Streams): Registry {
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

/** As nginx logs it: the connection closed before there was an answer. */
const UNANSWERED = 499;

function log(
  request: FastifyRequest,
  { method, route, status }: { method: string; route: string; status: number },
  ms: number,
): void {
  const { id: requestId, caller, problemCode: code, failure } = request;
  const id = /\/((?:gam|acc|plr)_[0-9a-z]{26})(?:[/?]|$)/u.exec(request.url)?.[1];
  const by = caller.kind === "player" ? caller.playerId : caller.kind;
  const line = { requestId, method, route, id, by, status, code, ms: Math.round(ms * 10) / 10 };
  if (failure) request.log.error({ ...line, ...failure });
  else request.log.info(line);
}

export type Watch = (request: FastifyRequest, reply: FastifyReply) => void;

/** Returns the registry that /metrics shows, and what to call as each request arrives. */
export function observer(hall: Hall, streams: Streams): { registry: Registry; watch: Watch } {
  const registry = metricsOf(hall, streams);
  const durations = new Histogram({
    name: "dicehall_request_seconds",
    help: "How long requests took.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [registry],
  });
  const watch: Watch = (request, reply) => {
    const startMs = performance.now();
    request.caller = NOBODY;
    reply.header("x-request-id", request.id);
    // On close, so that a request whose client goes away has its line too.
    reply.raw.on("close", () => {
      const ms = performance.now() - startMs;
      const status = reply.raw.headersSent ? reply.statusCode : UNANSWERED;
      // The pattern and never the URL, which can hold a watch key or an invite code.
      const labels = { method: request.method, route: request.routeOptions.url ?? "none", status };
      log(request, labels, ms);
      durations.observe(labels, ms / 1000);
    });
  };
  return { registry, watch };
}
