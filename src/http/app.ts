// Builds the app. Listening is the caller's business.
import { randomUUID } from "node:crypto";
import accepts from "@fastify/accepts";
import cors from "@fastify/cors";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import helmet from "helmet";
import type { Caller } from "../hall/core/callers.js";
import type { Hall } from "../hall/core/hall.js";
import type { RefusalCode } from "../rules/refusal.js";
import { Streams } from "./answers/event-streams.js";
import { MAX_BODY_BYTES, refuseConnection, sendNoRoute, sendProblem } from "./answers/problems.js";
import { serveDocs } from "./docs.js";
import { GAMES } from "./games.js";
import { Api } from "./operations/api.js";
import { acceptJsonBodies } from "./plugins/bodies.js";
import { Gate } from "./plugins/gate.js";
import { observer } from "./plugins/request-log.js";
import { serveWebTable } from "./plugins/web-table.js";
import { accountRoutes } from "./routes/accounts.js";
import { inviteRoutes } from "./routes/invites.js";
import { leaderboardRoutes } from "./routes/leaderboards.js";
import { playerRoutes } from "./routes/players.js";
import { serverRoutes } from "./routes/server.js";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
    /** These two are for the request's log line. */
    problemCode: RefusalCode | undefined;
    failure: object | undefined;
  }
}

export interface HttpOptions {
  logger: FastifyBaseLogger;
  corsOrigins: "*" | (string | RegExp)[];
  trustProxy: boolean | string;
  rateLimit: number;
  maxStreams: number;
}

const REQUEST_TIMEOUT_MS = 10_000;

async function addGuards(app: FastifyInstance, { corsOrigins }: HttpOptions): Promise<void> {
  // Helmet itself, because its Fastify plugin works the headers out again for every request.
  const secure = helmet({
    // Helmet's default policy upgrades requests to HTTPS, which breaks plain HTTP on a classroom network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // TLS, and so any promise about it, belongs to the proxy in front.
    strictTransportSecurity: false,
    // Over plain HTTP, browsers ignore these two and print an error.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook("onRequest", (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  await app.register(cors, {
    origin: corsOrigins,
    methods: ["GET", "HEAD", "POST", "PATCH", "DELETE"],
    exposedHeaders: ["Location", "Retry-After", "Idempotent-Replayed", "X-Request-Id", "Content-Disposition"],
    maxAge: 7200,
    strictPreflight: false,
  });
  await app.register(rateLimit, { global: false });
}

export async function buildApp(hall: Hall, options: HttpOptions): Promise<FastifyInstance> {
  const streams = new Streams(options.maxStreams);
  const { registry, watch } = observer(hall, streams);
  const app = Fastify({
    loggerInstance: options.logger,
    // The one line for each request carries the id itself.
    childLoggerFactory: (logger) => logger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // True trusts only the nearest hop: whatever lies beyond it, the client wrote.
    trustProxy: options.trustProxy === true ? (_, hop) => hop === 0 : options.trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: 120_000,
    keepAliveTimeout: 72_000,
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    // The commit queue turns late writes away, with a proper problem.
    return503OnClosing: false,
    clientErrorHandler: refuseConnection,
    frameworkErrors: (error, request, reply) => {
      watch(request, reply);
      sendProblem(error, request, reply);
    },
  });
  app.decorateRequest("caller").decorateRequest("problemCode").decorateRequest("failure");
  app.addHook("onRequest", (request, reply, done) => {
    watch(request, reply);
    done();
  });
  app.addHook("preClose", (done) => {
    streams.close();
    done();
  });
  app.setErrorHandler(sendProblem).setNotFoundHandler(sendNoRoute);
  acceptJsonBodies(app);
  await addGuards(app, options);
  await app.register(accepts);

  const api = new Api(app, hall, new Gate(app, hall, options.rateLimit), streams);
  playerRoutes(api);
  for (const game of GAMES) game.addRoutes(api);
  leaderboardRoutes(api, GAMES);
  inviteRoutes(api, GAMES);
  accountRoutes(api);
  serverRoutes(api, registry);
  await serveDocs(api);
  await serveWebTable(app);
  return app;
}
