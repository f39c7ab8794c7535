// The Fastify server that `dicehall serve` registers the plugin in: what only a whole server can set.
import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { MAX_BODY_BYTES, refuseConnection, sendProblem } from "../http/answers/problems.js";
import { noRoute, rerouteTo } from "../http/plugins/errors.js";
import { paceCrowds } from "./crowds.js";
import { GRACE_MS } from "./plugin.js";
import type { Settings } from "./settings.js";

const REQUEST_TIMEOUT_MS = 10_000;
/** Later than the plugin's deadline, so that the writes which it turns away still get their answer. */
const CUT_OFF_MS = GRACE_MS + 100;

function closePromptly(app: FastifyInstance): void {
  let sweep: NodeJS.Timeout | undefined;
  let cutOff: NodeJS.Timeout | undefined;
  app.addHook("preClose", async () => {
    // A kept-alive connection would stay open after its last answer, and hold the server open with it.
    sweep = setInterval(() => app.server.closeIdleConnections(), 20);
    cutOff = setTimeout(() => app.server.closeAllConnections(), CUT_OFF_MS);
  });
  app.addHook("onClose", async () => {
    clearInterval(sweep);
    clearTimeout(cutOff);
    // A request is logged when its socket has closed, which takes a whole turn of the event loop.
    await setImmediate();
    await setImmediate();
  });
}

export function createServer({ BASE_PATH, TRUST_PROXY }: Settings, logger: FastifyBaseLogger): FastifyInstance {
  const app = Fastify({
    loggerInstance: logger,
    // The one line for each request carries the id itself.
    childLoggerFactory: (parent) => parent,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // Upgrading a large database can take minutes.
    pluginTimeout: 0,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: 120_000,
    keepAliveTimeout: 72_000,
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    // The commit queue refuses late writes, with a proper problem.
    return503OnClosing: false,
    clientErrorHandler: refuseConnection,
    frameworkErrors: rerouteTo(BASE_PATH),
  });
  if (BASE_PATH !== "")
    app.setNotFoundHandler((request, reply) =>
      sendProblem(noRoute(request.method, BASE_PATH), request, reply.header("access-control-allow-origin", "*")),
    );
  paceCrowds(app, TRUST_PROXY !== false);
  closePromptly(app);
  return app;
}
