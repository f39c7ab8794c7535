import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { type Caller, NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { authenticate } from "../../hall/players/tokens.js";
import { Refusal } from "../../rules/refusal.js";

declare module "fastify" {
  interface FastifyRequest {
    /** Our fields have a prefix, because an app that mounts Dicehall shares the request and has names of its own. */
    dicehallCaller: Caller;
    /** Ours only while the rate limit counts a request. At any other time it is the mounting app's. */
    caller: Caller;
  }
  interface FastifyInstance {
    /** Sets `request.dicehallCaller` from the Authorization header, and counts the request against its rate limit. */
    identifyCaller(request: FastifyRequest): Promise<void>;
  }
}

export const authentication = fp<{ hall: Hall }>(async (app, { hall }) => {
  /** Only wrong tokens are limited, so one pupil's mistakes cannot lock a class out. */
  async function bearerOf(request: FastifyRequest, authorization: string): Promise<Caller> {
    const token = /^bearer +(\S+)$/iu.exec(authorization)?.[1];
    const caller = token === undefined ? undefined : await authenticate(hall, token);
    if (caller) return caller;
    await app.rateLimits.wrongTokens(request);
    throw new Refusal(
      "unauthenticated",
      token === undefined
        ? "The Authorization header must read: Bearer <token>."
        : "That token is not known here. It may be mistyped, or revoked.",
    );
  }

  app.decorateRequest("dicehallCaller");
  app.addHook("onRequest", (request, _, done) => {
    request.dicehallCaller = NOBODY;
    done();
  });
  app.decorate("identifyCaller", async (request) => {
    const { authorization } = request.headers;
    if (authorization !== undefined) request.dicehallCaller = await bearerOf(request, authorization);
    const theirs = request.caller;
    request.caller = request.dicehallCaller;
    try {
      await app.rateLimits.requests(request);
    } finally {
      request.caller = theirs;
    }
  });
});
