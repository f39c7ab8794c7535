// Who is calling, and whether they have called too often.
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Caller, NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { authenticate } from "../../hall/players/tokens.js";
import { Refusal } from "../../rules/refusal.js";

/** Enough for a few classes behind one address. */
const SIGN_UPS_A_MINUTE = 120;
const WRONG_GUESSES_A_MINUTE = 60;
const REMEMBERED_CALLERS = 50_000;

type Limit = (request: FastifyRequest, options?: { increment: boolean }) => Promise<void>;

function limit(app: FastifyInstance, max: number, what: string, keyOf?: (request: FastifyRequest) => string): Limit {
  if (max === 0) return () => Promise.resolve();
  const options = { max, timeWindow: 60_000, cache: REMEMBERED_CALLERS, ...(keyOf && { keyGenerator: keyOf }) };
  const count = app.createRateLimit(options);
  return async (request, callOptions) => {
    const state = await count(request, callOptions);
    if (state.isAllowed || !state.isExceeded) return;
    const retryAfter = Math.max(1, state.ttlInSeconds);
    throw new Refusal("rate-limited", `The limit is ${max} ${what} a minute. Try again in ${retryAfter} seconds.`, {
      retryAfter,
    });
  };
}

export class Gate {
  readonly countSignUp: Limit;
  private readonly countByOwner: Limit;
  private readonly countByAddress: Limit;
  private readonly countWrongToken: Limit;
  private readonly countWrongCode: Limit;

  constructor(
    app: FastifyInstance,
    private readonly hall: Hall,
    requestsAMinute: number,
  ) {
    this.countByOwner = limit(app, requestsAMinute, "requests", ({ caller }) =>
      caller.kind === "player" ? caller.playerId : caller.kind,
    );
    this.countByAddress = limit(app, requestsAMinute, "requests from one address");
    this.countSignUp = limit(app, Math.min(requestsAMinute, SIGN_UPS_A_MINUTE), "sign-ups from one address");
    // Apart, so that a tablet that keeps trying a revoked token does not stop its class from joining by code.
    const wrongGuesses = Math.min(requestsAMinute, WRONG_GUESSES_A_MINUTE);
    this.countWrongToken = limit(app, wrongGuesses, "wrong tokens from one address");
    this.countWrongCode = limit(app, wrongGuesses, "wrong invite codes from one address");
  }

  /** Sets `request.caller`. A right token always works, so one pupil's wrong ones cannot lock a class out. */
  async admit(request: FastifyRequest): Promise<void> {
    const { authorization } = request.headers;
    request.caller = authorization === undefined ? NOBODY : await this.bearerOf(request, authorization);
    await (request.caller.kind === "nobody" ? this.countByAddress(request) : this.countByOwner(request));
  }

  /** Runs a look-up by invite code. A code is short enough to guess, so past the limit even a right one must wait. */
  async withCode<T>(request: FastifyRequest, lookUp: () => Promise<T>): Promise<T> {
    await this.countWrongCode(request, { increment: false });
    try {
      return await lookUp();
    } catch (error) {
      if (error instanceof Refusal && error.code === "not-found") await this.countWrongCode(request);
      throw error;
    }
  }

  private async bearerOf(request: FastifyRequest, authorization: string): Promise<Caller> {
    const token = /^bearer +(\S+)$/iu.exec(authorization)?.[1];
    const caller = token === undefined ? undefined : await authenticate(this.hall, token);
    if (caller) return caller;
    await this.countWrongToken(request);
    throw new Refusal(
      "unauthenticated",
      token === undefined
        ? "The Authorization header must read: Bearer <token>."
        : "That token is not known here. It may be mistyped, or revoked.",
    );
  }
}
