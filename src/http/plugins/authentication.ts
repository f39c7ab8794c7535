import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { type Caller, NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { authenticate } from "../../hall/players/tokens.js";
import { Refusal } from "../../rules/refusal.js";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
  }
  interface FastifyInstance {
    /** Sets `request.caller` from the Authorization header, and counts the request against its rate limit. */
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

  app.decorateRequest("caller");
  app.addHook("onRequest", (request, _, done) => {
    request.caller = NOBODY;
    done();
  });
  app.decorate("identifyCaller", async (request) => {
    const { authorization } = request.headers;
    if (authorization !== undefined) request.caller = await bearerOf(request, authorization);
    await app.rateLimits.requests(request);
  });
});
