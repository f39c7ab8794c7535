import fp from "fastify-plugin";
import { invalid } from "../../rules/refusal.js";
import { wrongMediaType } from "../answers/problems.js";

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
export const jsonBodies = fp(async (app) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) =>
    parseJson(bytes),
  );
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) => {
    if (bytes.length > 0) throw wrongMediaType();
  });
});
