// Fastify's validator and serializer for zod schemas. A bad request is told in plain words what is wrong.
import type { FastifyRequest, FastifySchemaCompiler, FastifySerializerCompiler } from "fastify";
import { z } from "zod";
import { notFound } from "../../hall/core/callers.js";
import { invalid, Refusal } from "../../rules/refusal.js";
import { valueOfText } from "../views/text-values.js";

const MAX_ERRORS = 20;
const MAX_KEY_LENGTH = 255;

const Fields = z.record(z.string(), z.unknown());

/** Only where the field takes no text, so that a group called "6" stays text. */
function typedQuery(schema: z.ZodObject, query: unknown): Record<string, unknown> {
  const fields = Fields.parse(query);
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const text = fields[name];
    if (typeof text === "string" && !field.safeParse(text).success) fields[name] = valueOfText(text);
  }
  return fields;
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    return known.length > 0
      ? `Unknown field: the fields here are ${known.join(", ")}`
      : "Unknown field: none is taken here";
  }
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "Required";
  return issue.expected === "int" ? "Expected a whole number" : undefined;
}

const PLAIN_MESSAGES = { error: plainMessage };

function pointerTo(path: PropertyKey[]): string {
  return path.map((step) => `/${String(step).slice(0, 64).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

function refusalOf(issues: z.core.$ZodIssue[]): Refusal {
  const errors = issues
    .slice(0, MAX_ERRORS)
    .flatMap((issue) => {
      const { path } = issue;
      const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...path, key]) : [path];
      return paths.map((each) => ({ pointer: pointerTo(each), detail: issue.message }));
    })
    .slice(0, MAX_ERRORS);
  const detail = errors.map((error) => `${error.pointer.slice(1) || "The body"}: ${error.detail}.`).join(" ");
  return new Refusal("invalid-request", detail, { errors });
}

/** Compiling makes a schema several times faster. It waits for the first use, so that the server starts quickly. */
export function compiledOnUse<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let compiled: Schema | undefined;
  return () => (compiled ??= z.compile(schema));
}

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> = ({ schema, httpPart }) => {
  // Each header is checked where it is read, with a message of its own.
  if (httpPart === "headers") return () => true;
  const compiled = compiledOnUse(schema);
  return (sent: unknown) => {
    const value = httpPart === "querystring" && schema instanceof z.ZodObject ? typedQuery(schema, sent) : sent;
    const result = compiled().safeParse(value, PLAIN_MESSAGES);
    if (result.success) return { value: result.data };
    if (httpPart === "params") return { error: notFound("thing at that path") };
    return { error: refusalOf(result.error.issues) };
  };
};

/** Parsing both checks an answer and drops whatever its schema does not list. */
export const serializerCompiler: FastifySerializerCompiler<z.ZodType> = ({ schema }) => {
  const compiled = compiledOnUse(schema);
  return (answer) => JSON.stringify(compiled().parse(answer));
};

/** The header is a structured-field string, but many clients send it bare. */
export function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  const header = request.headers["idempotency-key"];
  if (typeof header !== "string") return undefined;
  const key = /^"(.*)"$/u.exec(header)?.[1]?.replaceAll(/\\(["\\])/gu, "$1") ?? header;
  if (key.length >= 1 && key.length <= MAX_KEY_LENGTH) return key;
  throw invalid(
    "/Idempotency-Key",
    `An Idempotency-Key is 1 to ${MAX_KEY_LENGTH} characters. A fresh UUID makes a good one.`,
  );
}
