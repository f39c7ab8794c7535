// An operation is declared once. Its route, its checks and its part of the OpenAPI document all come from that.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { forbiddenToGameToken, needsToken } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import type { WriteRequest } from "../../hall/core/writes.js";
import type { RefusalCode } from "../../rules/refusal.js";
import type { Streams } from "../answers/event-streams.js";
import type { Gate } from "../plugins/gate.js";
import { compiledOnUse, idempotencyKeyOf, type InputOf, inputReader, type InputShape } from "./validation.js";

export interface Operation<Shape extends InputShape = InputShape, Answer extends z.ZodType = z.ZodType> {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** With `{name}` for a parameter. */
  path: string;
  id: string;
  tag: string;
  summary: string;
  description?: string;
  /** By default a token is required. "ignored" also skips the rate limit, so that it never waits for the database. */
  token?: "optional" | "ignored";
  /** Whether a token for one game may call it. */
  takesGameToken?: true;
  /** False for a write whose answer is never stored, and which therefore ignores an Idempotency-Key. */
  idempotent?: false;
  input: Shape;
  /** Bodies by title. The first must run unedited. */
  examples?: Record<string, unknown>;
  status?: 201 | 204;
  /** What the answer is, in words. */
  answers: string;
  answer: Answer;
  /** A media type that the handler may send by itself: beside JSON for CSV, and in its place otherwise. */
  sends?: "text/csv" | "text/event-stream" | "text/plain";
  /** Beside those that every operation of its kind has. */
  problems?: RefusalCode[];
}

export interface RequestContext extends WriteRequest {
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Result<Body> {
  answer: Body;
  replayed?: boolean;
  location?: string;
}

/** What a handler returns when it has sent the answer by itself. */
export const SENT = null;

type Handled<Answer extends z.ZodType> = Result<z.input<Answer>> | typeof SENT;
export type Handler<Shape extends InputShape, Answer extends z.ZodType> = (
  input: InputOf<Shape>,
  context: RequestContext,
) => Handled<Answer> | Promise<Handled<Answer>>;

export function takesKey({ method, idempotent }: Operation): boolean {
  return method !== "GET" && idempotent !== false;
}

export class Api {
  readonly operations: Operation[] = [];

  constructor(
    readonly app: FastifyInstance,
    readonly hall: Hall,
    readonly gate: Gate,
    readonly streams: Streams,
  ) {}

  add<Shape extends InputShape, Answer extends z.ZodType>(
    operation: Operation<Shape, Answer>,
    handle: Handler<Shape, Answer>,
  ): void {
    this.operations.push(operation);
    const readInput = inputReader(operation.input);
    const answerSchema = compiledOnUse(operation.answer);
    this.app.route({
      method: operation.method,
      url: operation.path.replaceAll(/\{(\w+)\}/gu, ":$1"),
      onRequest: operation.token === "ignored" ? [] : (request) => this.admit(operation, request),
      handler: async (request, reply) => {
        const input = readInput(request);
        const key = takesKey(operation) ? idempotencyKeyOf(request) : undefined;
        const { params, query, body: sentBody = {} } = request;
        const sent = { params, query, body: sentBody };
        const retry = key === undefined ? undefined : { key, operationId: operation.id, sent, withDefaults: input };
        const result = await handle(input, { caller: request.caller, retry, request, reply });
        if (result === SENT) return reply;

        // Parsing both checks the answer and drops whatever its schema does not list.
        const body = JSON.stringify(answerSchema().parse(result.answer));
        if (result.replayed === true) reply.header("idempotent-replayed", "true");
        if (result.location !== undefined) reply.header("location", result.location);
        reply.code(operation.status ?? 200).header("cache-control", "no-store");
        return operation.status === 204 ? reply.send() : reply.type("application/json; charset=utf-8").send(body);
      },
    });
  }

  private async admit(operation: Operation, request: FastifyRequest): Promise<void> {
    await this.gate.admit(request);
    const { caller } = request;
    if (caller.kind === "nobody" && operation.token === undefined) throw needsToken();
    if (caller.kind === "player" && caller.gameId !== null && !operation.takesGameToken) throw forbiddenToGameToken();
  }
}
