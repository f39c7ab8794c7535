// One log line and one measurement for each request.
import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";

/** As nginx logs it: the connection closed before there was an answer. */
const UNANSWERED = 499;

function log(
  request: FastifyRequest,
  { method, route, status }: { method: string; route: string; status: number },
  ms: number,
): void {
  const { id: requestId, dicehallCaller: caller, dicehallProblem: code, dicehallFailure: failure } = request;
  const id = /\/((?:gam|acc|plr)_[0-9a-z]{26})(?:[/?]|$)/u.exec(request.url)?.[1];
  const by = caller.kind === "player" ? caller.playerId : caller.kind;
  const line = { requestId, method, route, id, by, status, code, ms: Math.round(ms * 10) / 10 };
  if (failure) request.log.error({ ...line, ...failure });
  else request.log.info(line);
}

export const requestLog = fp(async (app) => {
  app.addHook("onRequest", (request, reply, done) => {
    const startMs = performance.now();
    reply.header("x-request-id", request.id);
    // On close, so that a request whose client goes away has its line too.
    reply.raw.on("close", () => {
      const ms = performance.now() - startMs;
      const status = reply.raw.headersSent ? reply.statusCode : UNANSWERED;
      // The pattern and never the URL, which can hold a watch key or an invite code.
      const labels = { method: request.method, route: request.routeOptions.url ?? "none", status };
      log(request, labels, ms);
      app.prometheus.requestSeconds.observe(labels, ms / 1000);
    });
    done();
  });
});
