// Requests for an operation, made from what its OpenAPI description says and nothing else.
import * as fc from "fast-check";

/** Stands for something that exists, such as the id of a game, until the request is sent. */
export class Real {
  constructor(readonly name) {}
}

const REAL_FIELDS = [
  "id",
  "playerId",
  "accountId",
  "toAccountId",
  "tokenId",
  "season",
  "gameId",
  "betId",
  "code",
  "inviteCode",
  "watchKey",
  "cursor",
];
/** A simulation at its limits takes seconds. */
const SMALL_FIELDS = ["sessions", "rolls"];

const mostly = (usual, rare, weight = 4) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const sometimes = (arbitrary) => mostly(fc.constant(undefined), arbitrary, 3);

function integers({ minimum: min = -1000, maximum: max = Number.MAX_SAFE_INTEGER }, name) {
  const near = Math.max(min, -5);
  const small = fc.integer({ min: near, max: Math.min(max, near + 12) });
  return SMALL_FIELDS.includes(name)
    ? small
    : mostly(small, fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max })));
}

function strings({ pattern, minLength = 0, maxLength = 30 }, name) {
  const invented = pattern
    ? fc.stringMatching(new RegExp(pattern, "u"))
    : fc.string({ unit: "grapheme", minLength, maxLength });
  return REAL_FIELDS.includes(name) ? mostly(fc.constant(new Real(name)), invented, 9) : invented;
}

function objects(fields) {
  const values = fields.map(({ name, schema, required }) => {
    const value = valuesOf(schema, name);
    return [name, required ? value : sometimes(value)];
  });
  return fc.record(Object.fromEntries(values));
}

/** `schema` has no `$ref` left in it. */
function valuesOf(schema, name?) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => valuesOf(choice, name)));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => valuesOf({ ...schema, type }, name)));
  switch (schema.type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
      return integers(schema, name);
    case "string":
      return strings(schema, name);
    case "array": {
      const { minItems: minLength = 0, maxItems = Infinity } = schema;
      return fc.array(valuesOf(schema.items), { minLength, maxLength: Math.min(maxItems, minLength + 2) });
    }
    case "object":
      return objects(
        Object.entries(schema.properties).map(([field, each]) => ({
          name: field,
          schema: each,
          required: schema.required?.includes(field),
        })),
      );
    default:
      throw new Error(`No values can be made for ${JSON.stringify(schema)}`);
  }
}

const HEADER_TEXT = fc.oneof(
  fc.constantFrom("1", "0", "again", '"quoted"', '""', "-1", "1e3", "99999999999999999999", "k".repeat(256), "é"),
  fc.string({ unit: "grapheme-ascii" }),
);

export function validRequests({ parameters = [], requestBody }) {
  const among = (place) => parameters.filter((parameter) => parameter.in === place);
  const { schema, examples = {} } = requestBody?.content["application/json"] ?? {};
  const bodies = schema ? [valuesOf(schema), ...Object.values(examples).map(({ value }) => fc.constant(value))] : [];
  return fc.record({
    caller: mostly(fc.constant("host"), fc.constantFrom("stranger", "child", "tablet", "operator", "nobody"), 2),
    path: objects(among("path")),
    query: objects(among("query")),
    headers: fc.record({
      ...Object.fromEntries(among("header").map(({ name }) => [name, sometimes(HEADER_TEXT)])),
      accept: sometimes(fc.constant("text/csv")),
    }),
    body: schema ? mostly(bodies[0], fc.oneof(...bodies), 1) : fc.constant(undefined),
  });
}

const JUNK = fc.oneof(
  fc.constantFrom(undefined, null, true, -1, 0, 1.5, 2 ** 31, 2 ** 53, -(2 ** 63), 1e308, [], {}, [[]], [null]),
  fc.constantFrom(" ", "\0", "a\0b", "\uD800", "\u202E", "%", "' OR 1=1 --", "me", "computer", "x".repeat(1000)),
  fc.constantFrom("__proto__", "constructor", "toString", JSON.parse('{"__proto__":{"a":1}}')),
  fc.constantFrom(...REAL_FIELDS.map((name) => new Real(name))),
  fc.jsonValue({ maxDepth: 2 }),
);

const isBranch = (value) => typeof value === "object" && value !== null && !(value instanceof Real);

/** Follows `turns` into a value, and puts junk where they end. */
function spoiled(value, [turn, ...turns], junk) {
  if (turn === undefined || !isBranch(value)) return junk;
  const keys = Array.isArray(value) ? [...value.keys()] : [...Object.keys(value), "unknown"];
  const key = keys[turn % keys.length] ?? 0;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoiled(value[key], turns, junk) });
}

const RAW_BODIES = fc.oneof(
  fc.constantFrom("{", "null", "[]", "1e999", '{"a":1,}', "[".repeat(20_000), `"${"x".repeat(66_000)}"`),
  fc.uint8Array({ maxLength: 20 }),
);
const BAD_HEADERS = fc.dictionary(fc.constantFrom("authorization", "content-type", "accept", "origin"), HEADER_TEXT, {
  minKeys: 1,
});

/** A valid request with one thing wrong in it. */
export function brokenRequests(operation) {
  const valid = validRequests(operation);
  const hasBody = operation.method !== "get";
  const parts = fc.constantFrom("path", "query", ...(hasBody ? ["body", "body", "body"] : ["query"]));
  const turns = fc.array(fc.nat(1000), { minLength: 1, maxLength: 4 });
  const withJunk = fc
    .tuple(valid, parts, turns, JUNK)
    .map(([request, part, route, junk]) => ({ ...request, [part]: spoiled(request[part], route, junk) }));
  const garbled = fc
    .tuple(valid, fc.oneof(fc.record({ headers: BAD_HEADERS }), ...(hasBody ? [fc.record({ raw: RAW_BODIES })] : [])))
    .map(([request, damage]) => ({ ...request, ...damage }));
  return mostly(withJunk, garbled, 3);
}
