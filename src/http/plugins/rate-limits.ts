import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { Refusal } from "../../rules/refusal.js";
import { HttpRefusal } from "../answers/problem-codes.js";
import type { AddressReader } from "./client-address.js";

/** Enough for a few classes behind one address. */
const SIGN_UPS_PER_MINUTE = 120;
const WRONG_GUESSES_PER_MINUTE = 60;
const REMEMBERED_CALLERS = 50_000;

/** Counts a request, and throws if that is one too many. */
type Limit = (request: FastifyRequest, options?: { increment: boolean }) => Promise<void>;

interface RateLimits {
  requests: Limit;
  signUps: Limit;
  wrongTokens: Limit;
  /** Runs a look-up by invite code. A code is short enough to guess, so past the limit even a right one must wait. */
  withInviteCode<T>(request: FastifyRequest, lookUp: () => Promise<T>): Promise<T>;
}

declare module "fastify" {
  interface FastifyInstance {
    rateLimits: RateLimits;
  }
}

interface RateLimitOptions {
  requestsPerMinute: number;
  addressOf: AddressReader;
}

function limit(
  app: FastifyInstance,
  max: number,
  what: string,
  keyGenerator: (request: FastifyRequest) => string,
): Limit {
  if (max === 0) return () => Promise.resolve();
  const window = { max, timeWindow: 60_000, cache: REMEMBERED_CALLERS, keyGenerator };
  const count = app.createRateLimit(window);
  return async (request, options) => {
    const state = await count(request, options);
    if (state.isAllowed || !state.isExceeded) return;
    const retryAfter = Math.max(1, state.ttlInSeconds);
    throw new HttpRefusal("rate-limited", `The limit is ${max} ${what} a minute. Try again in ${retryAfter} seconds.`, {
      retryAfter,
    });
  };
}

export const rateLimits = fp<RateLimitOptions>(async (app, { requestsPerMinute, addressOf }) => {
  await app.register(rateLimit, { global: false });
  const byAddress = (max: number, what: string): Limit =>
    limit(app, Math.min(requestsPerMinute, max), `${what} from one address`, addressOf);

  const anonymous = byAddress(Infinity, "requests");
  const withToken = limit(app, requestsPerMinute, "requests", ({ dicehallCaller: caller }) =>
    caller.kind === "player" ? caller.playerId : caller.kind,
  );
  // Counted apart from wrong tokens, so that a tablet with a revoked token does not stop its class from joining by code.
  const wrongCodes = byAddress(WRONG_GUESSES_PER_MINUTE, "wrong invite codes");

  app.decorate("rateLimits", {
    requests: (request) => (request.dicehallCaller.kind === "nobody" ? anonymous(request) : withToken(request)),
    signUps: byAddress(SIGN_UPS_PER_MINUTE, "sign-ups"),
    wrongTokens: byAddress(WRONG_GUESSES_PER_MINUTE, "wrong tokens"),
    async withInviteCode(request, lookUp) {
      await wrongCodes(request, { increment: false });
      try {
        return await lookUp();
      } catch (error) {
        if (error instanceof Refusal && error.code === "not-found") await wrongCodes(request);
        throw error;
      }
    },
  });
});
