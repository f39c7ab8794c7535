import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import type { Hall } from "../../hall/core/hall.js";
import { inTurn } from "../../hall/core/turns.js";
import { invalid } from "../../rules/refusal.js";
import { wrongMediaType } from "../answers/problems.js";

/** From here on, parsing and validating a body is work that must wait for its turn. */
const LONG_BODY_BYTES = 512;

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
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (request: FastifyRequest, bytes: Buffer) =>
    bytes.length < LONG_BODY_BYTES ? parseJson(bytes) : inTurn(hall, request.dicehallCaller, () => parseJson(bytes)),
  );
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) => {
    if (bytes.length > 0) throw wrongMediaType();
  });
});
