import cors from "@fastify/cors";
import fp from "fastify-plugin";
import helmet from "helmet";
import { addAllow } from "../answers/allow.js";
import { isOperation } from "../answers/is-operation.js";

export interface BrowserOptions {
  corsOrigins: "*" | (string | RegExp)[];
}

/** An operation never answers with a page, so it needs few of Helmet's headers, which each cost time. */
const OPERATION_HEADERS = {
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** The security headers, and CORS. */
export const browserHeaders = fp<BrowserOptions>(async (app, { corsOrigins }) => {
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
  app.addHook("onRequest", (request, reply, done) => {
    // Here, because the CORS hook answers every OPTIONS request before any later hook runs.
    if (request.method === "OPTIONS") addAllow(reply);
    if (!isOperation(request)) return secure(request.raw, reply.raw, () => done());
    reply.headers(OPERATION_HEADERS);
    done();
  });
  // @fastify/cors cannot be registered inside itself, so in an app that has it, the app's policy applies.
  if (app.hasRequestDecorator("corsPreflightEnabled")) return;
  await app.register(cors, {
    origin: corsOrigins,
    methods: ["GET", "HEAD", "POST", "PATCH", "DELETE"],
    exposedHeaders: [
      "Location",
      "ETag",
      "Allow",
      "Retry-After",
      "Idempotent-Replayed",
      "X-Request-Id",
      "Content-Disposition",
    ],
    maxAge: 7200,
    strictPreflight: false,
  });
});
