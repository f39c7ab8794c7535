// Bounds the memory that one household can fill, by sending long bodies or by leaving long answers unread.
import type { FastifyReply, FastifyRequest } from "fastify";
import { partyOf } from "../../hall/core/callers.js";
import { whenClosed } from "../answers/closing.js";
import { HttpRefusal } from "../answers/problem-codes.js";
import { bodyBytesOf, SHORT_BODY_BYTES } from "./body-length.js";

const MAX_HELD_MB = 48;

export class HeldBytes {
  private readonly byHousehold = new Map<string, number>();

  /** The caller can make room itself, hence a 429. */
  requireRoom({ dicehallCaller }: FastifyRequest): void {
    if ((this.byHousehold.get(partyOf(dicehallCaller).household) ?? 0) < MAX_HELD_MB * 1e6) return;
    throw new HttpRefusal(
      "rate-limited",
      `The limit is ${MAX_HELD_MB} MB of your bodies that wait and your answers that are unread. Read those answers first.`,
      { retryAfter: 1 },
    );
  }

  holdBody(request: FastifyRequest, reply: FastifyReply): void {
    this.requireRoom(request);
    // A longer one is refused without being kept.
    this.hold(reply, Math.min(bodyBytesOf(request), request.routeOptions.bodyLimit));
  }

  /** An onSend hook. */
  readonly holdAnswer = (_: FastifyRequest, reply: FastifyReply, payload: unknown, done: () => void): void => {
    if (typeof payload === "string") this.hold(reply, payload.length);
    done();
  };

  hold(reply: FastifyReply, bytes: number): void {
    if (bytes <= SHORT_BODY_BYTES) return;
    const { household } = partyOf(reply.request.dicehallCaller);
    this.add(household, bytes);
    void whenClosed(reply).then(() => this.add(household, -bytes));
  }

  private add(household: string, bytes: number): void {
    const held = (this.byHousehold.get(household) ?? 0) + bytes;
    if (held === 0) this.byHousehold.delete(household);
    else this.byHousehold.set(household, held);
  }
}
