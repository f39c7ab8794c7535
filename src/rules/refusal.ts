import { z } from "zod";
import { Count } from "./counts.js";

export type RefusalCode =
  | "invalid-request"
  | "unauthenticated"
  | "forbidden"
  | "signup-closed"
  | "loaded-dice-disabled"
  | "not-found"
  | "game-ended"
  | "game-full"
  | "already-seated"
  | "too-few-players"
  | "not-your-turn"
  | "stale-version"
  | "round-open"
  | "arrangement-due"
  | "nothing-to-arrange"
  | "table-not-clear"
  | "betting-open"
  | "bet-not-allowed"
  | "bet-locked"
  | "external-id-taken"
  | "player-seated"
  | "insufficient-funds"
  | "bet-out-of-limits"
  | "not-an-arrangement"
  | "idempotency-key-reused"
  | "limit-exceeded"
  | "unavailable";

/** Extra fields that help a program to correct its request. */
export const RefusalFacts = z
  .object({
    errors: z
      .array(z.object({ pointer: z.string(), detail: z.string() }).meta({ id: "FieldError" }))
      .describe("invalid-request: each wrong field."),
    id: z.string().describe("external-id-taken: its holder. player-seated: the player."),
    playerId: z.string().describe("not-your-turn, arrangement-due: whose turn it is."),
    version: Count.describe("stale-version: the game's version now."),
    balance: Count.describe("insufficient-funds: the coins that are free."),
    required: Count.describe("insufficient-funds: the coins that it needs."),
    min: Count.describe("bet-out-of-limits: the least that the bet may come to."),
    max: Count.describe("bet-out-of-limits, limit-exceeded: the most."),
    rollableAt: z.string().describe("betting-open: when the dice can be rolled."),
  })
  .partial();
type RefusalFacts = z.infer<typeof RefusalFacts>;

/** An expected error, with a stable code. The action that throws it changes nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly facts: RefusalFacts = {},
  ) {
    super(detail);
  }
}

export function invalid(pointer: string, detail: string): Refusal {
  return new Refusal("invalid-request", detail, { errors: [{ pointer, detail }] });
}
