// Turns the declaration of an operation into a Fastify route.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { forbiddenToGameToken, needsToken } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { inTurn } from "../../hall/core/turns.js";
import type { WriteRequest } from "../../hall/core/writes.js";
import { basePathOf } from "../answers/base-path.js";
import type { EventStreams } from "../answers/event-streams.js";
import { MAX_BODY_BYTES } from "../answers/problems.js";
import { HeldBytes } from "./held-bytes.js";
import { oneAtATime } from "./long-requests.js";
import { addEtag, prefersText } from "./negotiation.js";
import { type InputOf, type InputShape, isShortRead, type Operation, takesKey } from "./operation.js";
import { routeSchema } from "./route-schema.js";
import { idempotencyKeyOf, serializerCompiler, validatorCompiler } from "./validation.js";

declare module "fastify" {
  interface FastifyRequest {
    /** The parameters, query and body, before validation adds defaults. */
    dicehallSent: { params: unknown; query: unknown; body: unknown };
  }
}

export interface RequestContext extends WriteRequest {
  request: FastifyRequest;
  reply: FastifyReply;
  /** Whether the caller asked for the type that the operation `offers`. */
  wantsText: boolean;
  /** A GET that answers JSON runs in one turn. A download or a stream takes one for each of its reads. */
  inTurn<T>(read: () => T | Promise<T>): Promise<T>;
  /** Counts memory against the caller until its answer is sent. For a handler that sends from what it keeps. */
  hold(bytes: number): void;
}

export interface Result<Body> {
  answer: Body;
  replayed?: boolean;
  location?: string;
  /** Makes the answer for a caller who asked for text/plain. */
  text?: () => string;
}

/** What a handler returns when it has sent the answer by itself. */
export const SENT = null;

type Handled<Answer extends z.ZodType> = Result<z.input<Answer>> | typeof SENT;
export type Handler<Shape extends InputShape, Answer extends z.ZodType> = (
  input: InputOf<Shape>,
  context: RequestContext,
) => Handled<Answer> | Promise<Handled<Answer>>;

interface Route {
  operation: Operation;
  /** Fastify has checked the input against the operation's schemas by then. */
  handle(input: object, context: RequestContext): Handled<z.ZodType> | Promise<Handled<z.ZodType>>;
}

function noteAsSent(request: FastifyRequest, _: FastifyReply, done: () => void): void {
  // No body counts as an empty one, but a JSON null is a mistake.
  if (request.body === undefined) request.body = {};
  request.dicehallSent = { params: request.params, query: request.query, body: request.body };
  done();
}

export class Api {
  private readonly basePath: string;
  private readonly held = new HeldBytes();

  constructor(
    readonly app: FastifyInstance,
    readonly hall: Hall,
    readonly streams: EventStreams,
  ) {
    this.basePath = basePathOf(app);
    app.decorateRequest("dicehallSent");
    app.setValidatorCompiler(validatorCompiler);
    app.setSerializerCompiler(serializerCompiler);
  }

  add<Shape extends InputShape, Answer extends z.ZodType>(
    operation: Operation<Shape, Answer>,
    handle: Handler<Shape, Answer>,
  ): void {
    const route: Route = { operation, handle };
    this.app.route({
      method: operation.method,
      url: operation.path.replaceAll(/\{(\w+)\}/gu, ":$1"),
      schema: routeSchema(operation),
      bodyLimit: operation.maxBodyBytes ?? MAX_BODY_BYTES,
      onRequest: operation.token === "ignored" ? [] : (request, reply) => this.authorize(operation, request, reply),
      preParsing: operation.maxBodyBytes === undefined ? [] : oneAtATime(),
      preValidation: noteAsSent,
      onSend: [...(isShortRead(operation) ? [addEtag] : []), this.held.holdAnswer],
      handler: (request, reply) => this.answer(route, request, reply),
    });
  }

  private async authorize(operation: Operation, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await this.app.identifyCaller(request);
    const caller = request.dicehallCaller;
    if (caller.kind === "nobody" && operation.token === undefined) throw needsToken();
    if (caller.kind === "player" && caller.gameId !== null && !operation.takesGameToken) throw forbiddenToGameToken();
    this.held.holdBody(request, reply);
  }

  private async answer(route: Route, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { operation } = route;
    const { params, query, body } = operation.input;
    const input = { params: params && request.params, query: query && request.query, body: body && request.body };
    const key = takesKey(operation) ? idempotencyKeyOf(request) : undefined;
    const retry =
      key === undefined
        ? undefined
        : { key, operationId: operation.id, sent: request.dicehallSent, withDefaults: input };
    const wantsText = operation.offers !== undefined && prefersText(operation.offers, request, reply);
    const caller = request.dicehallCaller;
    const context: RequestContext = {
      caller,
      retry,
      request,
      reply,
      wantsText,
      inTurn: (read) => inTurn(this.hall, caller, read),
      hold: (bytes) => this.held.hold(reply, bytes),
    };
    const handle = (): ReturnType<Route["handle"]> => route.handle(input, context);
    const read = (): ReturnType<Route["handle"]> => {
      // Again, because the reads that had their turns meanwhile may lie unread.
      this.held.requireRoom(request);
      return handle();
    };
    const result = await (isShortRead(operation) && !wantsText ? context.inTurn(read) : handle());
    if (result === SENT) return reply;

    if (result.replayed === true) reply.header("idempotent-replayed", "true");
    if (result.location !== undefined) reply.header("location", this.basePath + result.location);
    reply.code(operation.status ?? 200).header("cache-control", "no-store");
    if (wantsText && result.text) return reply.type("text/plain; charset=utf-8").send(result.text());
    return operation.status === 204 ? reply.send() : reply.send(result.answer);
  }
}
