import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, start } from "../../support/calls/http.js";

const app = await startApp();
const document = await ok(app.nobody.get("/openapi.json"));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
);
const withBodies = operations.filter((operation) => operation.requestBody);

test("every operation has its own id, a summary and its problems", () => {
  expect(document.openapi).toMatch(/^3\.1\./u);
  expect(new Set(operations.map((operation) => operation.operationId)).size).toBe(operations.length);
  for (const { summary, responses } of operations) {
    expect(summary).toMatch(/\w/u);
    expect(responses[400].content["application/problem+json"].schema).toEqual({ $ref: "#/components/schemas/Problem" });
  }
});

test.each(["/docs/json", "/docs/yaml"])("Swagger UI's %s leads to the same document", async (path) => {
  expect(await ok(app.nobody.get(path).redirects(1))).toEqual(document);
});

/** A caller, and the path of an operation with things that are ready for it. */
async function readyFor({ operationId, path }) {
  const ana = await app.signUp();
  let id = "me";
  if (path.startsWith("/v1/accounts/")) {
    const ben = await ok(ana.post("/v1/players", { name: "Ben", managed: true }));
    ({ id } = await ok(ana.post("/v1/accounts", { playerId: ben.id })));
    await ok(ana.post("/v1/accounts"));
  } else if (path.includes("/games/")) {
    const body =
      operationId === "arrange"
        ? { rules: { arrange: "manual" }, loadedDice: [4, 6] }
        : operationId.startsWith("join")
          ? { players: [] }
          : {};
    const game = await start(ana, path.startsWith(CRAPS) ? CRAPS : BEAT_THAT, body);
    if (operationId === "arrange") await ok(ana.post(`${game.path}/rolls`));
    if (operationId === "changeBet") await ok(ana.post(`${game.path}/bets`, { bets: [{ type: "field", amount: 5 }] }));
    ({ id } = game);
  }
  return { ana, url: path.replace("{id}", id).replace("{betId}", "bet_1") };
}

test.each(withBodies)("the first example of $operationId runs unedited", async (operation) => {
  const [example] = Object.values(operation.requestBody.content["application/json"].examples);
  const { ana, url } = await readyFor(operation);
  const { status, body } = await ana[operation.method](url, example.value);
  expect([String(status), body.detail]).toEqual([Object.keys(operation.responses)[0], undefined]);
});

test.each(withBodies)("$operationId marks its body as required only if it is", async (operation) => {
  const { ana, url } = await readyFor(operation);
  expect((await ana[operation.method](url)).status === 400).toBe(operation.requestBody.required);
});

/** Each schema in the document, with the path to it. */
function* schemasIn(value, path = []) {
  if (typeof value !== "object" || value === null || /^examples?$/u.test(path.at(-1))) return;
  if (typeof value.type === "string") yield [path.join("/"), value];
  for (const [key, part] of Object.entries(value)) yield* schemasIn(part, [...path, key]);
}

const pathsWhere = (isWrong) =>
  [...schemasIn(document)].flatMap(([path, schema]) => (isWrong(schema, path) ? path : []));

test("every object has a name", () => {
  expect(pathsWhere(({ type }, path) => type === "object" && !/^components\/schemas\/\w+$/u.test(path))).toEqual([]);
});

test("every integer has a format and bounds, and only gains, losses and seeds can be negative", () => {
  const isLoose = ({ type, format, minimum, maximum }) =>
    type === "integer" &&
    !(format === "int64" ? minimum < maximum : format === "int32" && minimum >= 0 && maximum < 1e9);
  expect(pathsWhere(isLoose)).toEqual([]);
  const signed = new Set(pathsWhere(({ minimum }) => minimum < 0).map((path) => path.split("/").at(-1)));
  expect(signed).toEqual(new Set(["net", "score", "balanceChange", "inPlayChange", "amount", "seed"]));
  expect(document.components.schemas.Account.properties.balance).toMatchObject({ format: "int64", minimum: 0 });
});

test("a bet, a stake and a win have their own bounds, which no payout exceeds", async () => {
  const { Bet, Settlement, Choice, BeatThatRoundStartedEvent: Started } = document.components.schemas;
  const staked = [Bet.properties.amount, Settlement.properties.amount, Choice.properties.max, Started.properties.stake];
  expect(staked.map(({ maximum }) => maximum)).toEqual([1e9, 1e9, 1e9, 1e9]);
  for (const variant of ["classic", "crapless"]) {
    const { data } = await ok(app.nobody.get(`/v1/craps/bet-types?variant=${variant}`));
    const best = Math.max(...data.flatMap(({ payouts }) => payouts.map(({ win, per }) => win / per)));
    expect(best * 1e9, "raise MAX_WIN").toBeLessThanOrEqual(Settlement.properties.net.maximum);
  }
  expect(Settlement.properties.net.maximum).toBe(1e12);
});

const exampleAt = ({ $ref }) => document.components.examples[$ref.split("/").at(-1)];

function problemsOf({ responses }) {
  const examples = Object.values(responses).map(({ content }) => content?.["application/problem+json"]?.examples);
  return Object.fromEntries(
    examples.flatMap((each = {}) => Object.entries(each).map(([code, reference]) => [code, exampleAt(reference)])),
  );
}

test("a problem's example is the operation's own, or names the request that it came from", () => {
  const common = /^(?:invalid-request|unauthenticated|too-large|unsupported-media-type|rate-limited|stale-version)$/u;
  const byRoute = new Map(operations.map((each) => [`${each.method.toUpperCase()} ${each.path}`, problemsOf(each)]));
  for (const [route, problems] of byRoute) {
    for (const [code, { summary, value }] of Object.entries(problems)) {
      const [, from] = summary.split(", from ");
      expect(common.test(code) && from !== undefined, `${route} borrows ${code}`).toBe(false);
      expect(byRoute.get(from ?? route)[code]).toEqual({ summary: code, value });
    }
  }
  expect(byRoute.get("POST /v1/players")).toMatchObject({
    forbidden: { value: { detail: expect.stringContaining("This token can only") } },
    unauthenticated: { value: { detail: expect.stringContaining("not known here") } },
    "idempotency-key-reused": { summary: "idempotency-key-reused" },
  });
  expect(byRoute.get(`POST ${BEAT_THAT}/{id}/arrangements`)["invalid-request"].value.detail).toContain("number");
});

test("every answer and every problem code has a recorded example", () => {
  const { examples, schemas } = document.components;
  for (const { operationId, responses } of operations) {
    for (const [status, { content = {} }] of Object.entries(responses)) {
      for (const [type, media] of Object.entries(content)) {
        const isRecorded =
          status < 400
            ? media.example !== undefined
            : Object.values(media.examples).every((each) => exampleAt(each).value?.status === Number(status));
        const script = `openapi/examples/${status < 400 ? "answers" : "problems"}.mjs`;
        const missing = `${operationId} has no example of ${status} as ${type}`;
        expect(isRecorded, `${missing}. Make ${script} get one, and run npm run generate`).toBe(true);
      }
    }
  }
  const problems = [...Object.values(examples).map(({ value }) => value), ...schemas.Problem.examples];
  expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(schemas.ProblemCode.enum));
});

test("no operation has two parameters of one name, and a stream's messages have a schema", () => {
  for (const { parameters = [] } of operations)
    expect(new Set(parameters.map(({ name }) => name)).size).toBe(parameters.length);
  const { content } = document.paths[`${CRAPS}/{id}/stream`].get.responses[200];
  expect(content["text/event-stream"].schema).toEqual({ $ref: "#/components/schemas/CrapsStreamMessage" });
});
