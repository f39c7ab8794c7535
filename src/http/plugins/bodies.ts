import type { FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import type { Hall } from "../../hall/core/hall.js";
import { inTurn } from "../../hall/core/turns.js";
import { invalid } from "../../rules/refusal.js";
import { MAX_BODY_CHUNKS, refuseConnection, wrongMediaType } from "../answers/problems.js";

/** From here on, parsing and validating a body is work that must wait for its turn. */
const PARSED_AT_ONCE_BYTES = 512;

/** Each chunk takes time and memory, however short it is, and even in a body that is thrown away. */
function limitChunks({ raw: body, socket }: FastifyRequest, { raw: response }: FastifyReply): void {
  const push = body.push.bind(body);
  let chunks = 0;
  // Counted as they are parsed, because a listener would hear of them only after many more.
  body.push = (chunk: Buffer | null): boolean => {
    if (chunk !== null && ++chunks === MAX_BODY_CHUNKS + 1) refuseConnection({ code: "TOO_MANY_CHUNKS" }, socket);
    return chunks <= MAX_BODY_CHUNKS && push(chunk);
  };
  // Node would drain a body that nobody has begun to read by itself, out of our sight.
  body.read(0);
  response.once("finish", () => body.resume());
}

/** Drops a byte order mark, and refuses broken bytes where the default would store question marks. */
const UTF8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(bytes: Buffer): unknown {
  try {
    const text = UTF8.decode(bytes);
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch (error) {
    throw invalid(
      "",
      error instanceof SyntaxError ? `The body is not valid JSON: ${error.message}.` : "The body is not valid UTF-8.",
    );
  }
}

/** JSON is the only body there is. An empty body is no body, whatever type it claims. */
export const jsonBodies = fp<{ hall: Hall }>(async (app, { hall }) => {
  app.addHook("onRequest", (request, reply, done) => {
    if (request.headers["transfer-encoding"] !== undefined) limitChunks(request, reply);
    done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (request: FastifyRequest, bytes: Buffer) =>
    bytes.length < PARSED_AT_ONCE_BYTES
      ? parseJson(bytes)
      : inTurn(hall, request.dicehallCaller, () => parseJson(bytes)),
  );
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) => {
    if (bytes.length > 0) throw wrongMediaType();
  });
});
