import { z } from "zod";
import { readinessCheck } from "../../hall/upkeep/readiness.js";
import { Refusal } from "../../rules/refusal.js";
import { type Api, SENT } from "../operations/api.js";

const tag = "Server";
const Health = z.object({ status: z.literal("ok") }).meta({ id: "Health" });
const OK = { answer: { status: "ok" } } as const;
const probe = { method: "GET", tag, token: "ignored", input: {}, answer: Health } as const;

export function serverRoutes(api: Api): void {
  const metrics = api.app.prometheus.registry;
  const requireReady = readinessCheck(api.hall);

  api.add(
    { ...probe, path: "/healthz", id: "getHealth", summary: "Ask whether the process is alive", answers: "It is." },
    () => OK,
  );

  api.add(
    {
      ...probe,
      path: "/readyz",
      id: "getReadiness",
      summary: "Ask whether the database takes writes",
      answers: "It has just taken one.",
      problems: ["unavailable"],
    },
    async () => {
      await requireReady();
      return OK;
    },
  );

  api.add(
    {
      method: "GET",
      path: "/metrics",
      id: "getMetrics",
      tag,
      summary: "Read the Prometheus metrics",
      description: "For the operator.",
      input: {},
      answers: "In Prometheus's text format.",
      answer: z.string(),
      sends: "text/plain",
    },
    async (_, { caller, reply }) => {
      if (caller.kind !== "operator")
        throw new Refusal("forbidden", "Only the operator can read the metrics. Send OPERATOR_KEY as the token.");
      reply.type(metrics.contentType).send(await metrics.metrics());
      return SENT;
    },
  );
}
