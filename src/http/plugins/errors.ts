import type { IncomingMessage } from "node:http";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { Refusal } from "../../rules/refusal.js";
import { addAllow, methodsAt } from "../answers/allow.js";
import { basePathOf } from "../answers/base-path.js";
import { HttpRefusal } from "../answers/problem-codes.js";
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

function refuseUnrouted(app: FastifyInstance, { raw, method }: FastifyRequest, reply: FastifyReply): Error {
  const allowed = methodsAt(reply);
  if (allowed.length === 0 || allowed.includes(method)) return unroutable.get(raw) ?? noRoute(method, basePathOf(app));
  addAllow(reply);
  return new HttpRefusal("method-not-allowed", `That path takes ${allowed.join(", ")}, not ${method}.`);
}

/** Answers every error, and every unknown path, with a problem. */
export const errors = fp(async (app) => {
  app.decorateRequest("dicehallProblem").decorateRequest("dicehallFailure");
  app.setErrorHandler(sendProblem);
  // Before the body is read, which could fail for a reason that matters less.
  app.addHook("onRequest", (request, reply, done) =>
    done(request.is404 ? refuseUnrouted(app, request, reply) : undefined),
  );
  app.setNotFoundHandler((request, reply) => sendProblem(refuseUnrouted(app, request, reply), request, reply));
});
