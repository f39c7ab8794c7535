// Holds the server to the OpenAPI document that it serves. REQUESTS_SEED and REQUESTS_EACH make another or a longer run.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { startApp } from "../../support/servers/app.js";
import { auditOf } from "../../support/servers/audit.js";
import { ok } from "../../support/calls/http.js";
import { brokenRequests, Real, validRequests } from "./requests.js";
import { sceneFor } from "./scenes.js";

const SEED = Number(process.env.REQUESTS_SEED ?? 1);
const EACH = Number(process.env.REQUESTS_EACH ?? 20);
/** Requests change their scene, and may end its game. */
const REQUESTS_A_SCENE = 20;

const app = await startApp();
const document = await ok(app.nobody.get("/openapi.json"));
const inlined = (part) =>
  JSON.parse(JSON.stringify(part), (_, value) =>
    value?.$ref
      ? inlined(
          value.$ref
            .split("/")
            .slice(1)
            .reduce((parent, key) => parent[key], document),
        )
      : value,
  );
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...inlined(operation), method, path })),
);

const schemas = new Map();
function zodOf(schema) {
  const key = JSON.stringify(schema);
  if (!schemas.has(key)) schemas.set(key, z.fromJSONSchema(schema));
  return schemas.get(key);
}

/** The last that any list gave: often this list's own, and otherwise a foreign one. */
let cursor = "none";

function requestFor({ method, path }, generated, { tokens, real }) {
  const json = (part) =>
    JSON.stringify(part, (_, value) => (value instanceof Real ? { ...real, cursor }[value.name] : value));
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value ?? null)).toWellFormed();
  const [params, query, headers] = ["path", "query", "headers"].map((part) => JSON.parse(json(generated[part])));
  // A dot would be resolved by the client, and lead to another operation.
  const filled = path.replaceAll(/\{(\w+)\}/gu, (_, name) =>
    encodeURIComponent(text(params[name]).replace(/^\.*$/u, "-")),
  );
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => [value].flat().map((each) => [name, text(each)])),
  );
  const token = tokens[generated.caller];
  const body = generated.raw ?? json(generated.body);
  return {
    url: `${app.url}${filled}?${search.toString()}`,
    method: method.toUpperCase(),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...headers,
    },
    body,
  };
}

/** Sends a request, checks its answer against the operation, and returns the status. */
async function exchange({ responses }, request) {
  const answer = await fetch(request.url, request);
  const { status } = answer;
  const type = answer.headers.get("content-type")?.split(";")[0];
  // An open game's stream has no end.
  const text = type === "text/event-stream" ? ((await answer.body.cancel()) ?? "") : await answer.text();
  const story = `seed ${SEED}: ${JSON.stringify(request).slice(0, 1500)} got ${status} ${text.slice(0, 500)}`;
  const must = (holds, wrong) => assert(holds, `${wrong}, with ${story}`);

  must(status < 500, "The server failed");
  must(status in responses, "The status is not documented");
  const { content, description, headers = {} } = responses[status];
  must("Location" in headers === answer.headers.has("location"), "The Location is not as documented");
  must(content ? type in content : text === "", `The type ${type} is not documented`);
  if (!type?.endsWith("json")) return status;

  const body = JSON.parse(text);
  const { success, error } = zodOf(content[type].schema).safeParse(body);
  must(success, `The answer does not fit its schema: ${error?.message}`);
  if (status >= 400) must(description.includes(`\`${body.code}\``) && body.status === status, "The code is not listed");
  cursor = body.nextCursor ?? cursor;
  return status;
}

test.for(operations)("$operationId answers as documented", { timeout: 60_000 + EACH * 500 }, async (operation) => {
  const sample = (arbitrary) => fc.sample(fc.noBias(arbitrary), { seed: SEED, numRuns: EACH });
  const broken = sample(brokenRequests(operation));
  const requests = sample(validRequests(operation)).flatMap((valid, index) => [broken[index], valid]);

  const statuses = [];
  let scene;
  for (const [index, generated] of requests.entries()) {
    if (index % REQUESTS_A_SCENE === 0) scene = await sceneFor(app, operation.path, index % (2 * REQUESTS_A_SCENE) > 0);
    statuses.push(await exchange(operation, requestFor(operation, generated, scene)));
  }
  // Without both, the requests would have tested little.
  expect(Math.min(...statuses)).toBeLessThan(300);
  expect(Math.max(...statuses)).toBeGreaterThanOrEqual(400);
});

test("the books still add up", async () => {
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});
