import type { IncomingMessage } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { Refusal } from "../../rules/refusal.js";
import { basePathOf } from "../answers/base-path.js";
import { sendProblem } from "../answers/problems.js";

/** Requests whose URL the router refused, before they reached any plugin. */
const unroutable = new WeakMap<IncomingMessage, Error>();

/** A server's `frameworkErrors` handler. It routes the request again, so that its problem gets our headers and log line. */
export function rerouteTo(basePath: string): (error: Error, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, { raw, server }, reply) => {
    unroutable.set(raw, error);
    raw.url = `${basePath}/unroutable`;
    server.routing(raw, reply.hijack().raw);
  };
}

export function noRoute(method: string, basePath: string): Refusal {
  return new Refusal("not-found", `No route takes a ${method} at that path. ${basePath}/docs lists them all.`);
}

/** Answers every error, and every unknown path, with a problem. */
export const errors = fp(async (app) => {
  app.decorateRequest("problemCode").decorateRequest("failure");
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) =>
    sendProblem(unroutable.get(request.raw) ?? noRoute(request.method, basePathOf(app)), request, reply),
  );
});
