// Checks a request against its schemas, and says in plain words what is wrong.
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { notFound } from "../../hall/core/callers.js";
import { invalid, Refusal } from "../../rules/refusal.js";

const MAX_ERRORS = 20;
const MAX_KEY_LENGTH = 255;

export type InputShape = Partial<{ params: z.ZodObject; query: z.ZodObject; body: z.ZodType }> & z.ZodRawShape;
export type InputOf<Shape extends InputShape> = z.output<z.ZodObject<Shape>>;

const Nothing = z.strictObject({});
const Fields = z.record(z.string(), z.unknown());

/** A query holds only text. Where a field takes no text, "6" and "true" mean the number and the boolean. */
function typedQuery(schema: z.ZodObject, query: unknown): Record<string, unknown> {
  const fields = Fields.parse(query);
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const text = fields[name];
    if (typeof text !== "string" || field.safeParse(text).success) continue;
    if (/^-?\d+(?:\.\d+)?$/u.test(text)) fields[name] = Number(text);
    else if (text === "true" || text === "false") fields[name] = text === "true";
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

function pointerTo(path: PropertyKey[]): string {
  return path.map((step) => `/${String(step).slice(0, 64).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

function refusalOf(issues: z.core.$ZodIssue[]): Refusal {
  if (issues.some(({ path }) => path[0] === "params")) return notFound("thing at that path");
  const errors = issues
    .flatMap((issue) => {
      const path = issue.path.slice(1);
      const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...path, key]) : [path];
      return paths.map((each) => ({ pointer: pointerTo(each), detail: issue.message }));
    })
    .slice(0, MAX_ERRORS);
  const detail = errors.map((error) => `${error.pointer.slice(1) || "The body"}: ${error.detail}.`).join(" ");
  return new Refusal("invalid-request", detail, { errors });
}

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw refusalOf(schema.safeParse(value, { error: plainMessage }).error?.issues ?? result.error.issues);
}

/** Compiling makes a schema several times faster. It waits for the first use, so that the server starts quickly. */
export function compiledOnUse<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let compiled: Schema | undefined;
  return () => (compiled ??= z.compile(schema));
}

export function inputReader<Shape extends InputShape>(shape: Shape): (request: FastifyRequest) => InputOf<Shape> {
  const taken = compiledOnUse(z.object(shape));
  // A field in a part that the route does not take is a mistake too, and must not be ignored.
  const untaken = compiledOnUse(
    z.object({ ...(shape.query ? {} : { query: Nothing }), ...(shape.body ? {} : { body: Nothing }) }),
  );
  return ({ params, query, body = {} }) => {
    const parts = { params, query: shape.query ? typedQuery(shape.query, query) : query, body };
    checked(untaken(), parts);
    return checked(taken(), parts);
  };
}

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
