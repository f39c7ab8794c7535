import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { type Caller, NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { authenticate } from "../../hall/players/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import type { AddressReader } from "./client-address.js";

declare module "fastify" {
  interface FastifyRequest {
    /** Our fields have a prefix, because an app that mounts Dicehall shares the request and has names of its own. */
    dicehallCaller: Caller;
  }
  interface FastifyInstance {
    /** Sets `request.dicehallCaller` from the Authorization header, and counts the request against its rate limit. */
    identifyCaller(request: FastifyRequest): Promise<void>;
  }
}

export const authentication = fp<{ hall: Hall; addressOf: AddressReader }>(async (app, { hall, addressOf }) => {
  const anonymous = (request: FastifyRequest): Caller => ({ kind: "nobody", address: addressOf(request) });

  /** Only wrong tokens are limited, so one pupil's mistakes cannot lock a class out. */
  async function bearerOf(request: FastifyRequest, authorization: string): Promise<Caller> {
    const token = /^bearer +(\S+)$/iu.exec(authorization)?.[1];
    const caller = token === undefined ? undefined : await authenticate(hall, token);
    if (caller) return caller;
    // So that the refusal takes its address's turn.
    request.dicehallCaller = anonymous(request);
    await app.rateLimits.wrongTokens(request);
    throw new Refusal(
      "unauthenticated",
      token === undefined
        ? "The Authorization header must read: Bearer <token>."
        : "That token is not known here. It may be mistyped, expired or revoked.",
    );
  }

  app.decorateRequest("dicehallCaller");
  app.addHook("onRequest", (request, _, done) => {
    request.dicehallCaller = NOBODY;
    done();
  });
  app.decorate("identifyCaller", async (request) => {
    const { authorization } = request.headers;
    request.dicehallCaller = authorization === undefined ? anonymous(request) : await bearerOf(request, authorization);
    await app.rateLimits.requests(request);
  });
});
