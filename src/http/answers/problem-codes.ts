import type { RefusalCode } from "../../rules/refusal.js";

/** The codes that only HTTP has. */
type HttpCode =
  | "method-not-allowed"
  | "precondition-failed"
  | "range-not-satisfiable"
  | "too-large"
  | "unsupported-media-type"
  | "rate-limited"
  | "internal";

export class HttpRefusal extends Error {
  constructor(
    readonly code: HttpCode,
    detail: string,
    readonly facts: { retryAfter?: number } = {},
  ) {
    super(detail);
  }
}

export const STATUS_OF = {
  "invalid-request": 400,
  unauthenticated: 401,
  forbidden: 403,
  "signup-closed": 403,
  "loaded-dice-disabled": 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "game-ended": 409,
  "game-full": 409,
  "already-seated": 409,
  "too-few-players": 409,
  "not-your-turn": 409,
  "stale-version": 409,
  "round-open": 409,
  "arrangement-due": 409,
  "nothing-to-arrange": 409,
  "table-not-clear": 409,
  "betting-open": 409,
  "bet-not-allowed": 409,
  "bet-locked": 409,
  "external-id-taken": 409,
  "player-seated": 409,
  "precondition-failed": 412,
  "too-large": 413,
  "unsupported-media-type": 415,
  "range-not-satisfiable": 416,
  "insufficient-funds": 422,
  "bet-out-of-limits": 422,
  "not-an-arrangement": 422,
  "idempotency-key-reused": 422,
  "limit-exceeded": 422,
  "rate-limited": 429,
  internal: 500,
  unavailable: 503,
} satisfies Record<RefusalCode | HttpCode, number>;

export type ProblemCode = keyof typeof STATUS_OF;

export const PROBLEM_CODES = Object.keys(STATUS_OF).filter((code): code is ProblemCode => code in STATUS_OF);
