import { expect, test } from "vitest";
import { startApp } from "../../support/app.js";
import { BEAT_THAT, CRAPS, ok, start } from "../../support/http.js";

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

/** A caller, and the path of an operation with things that are ready for it. */
async function readyFor({ operationId, path }) {
  const ana = await app.signUp();
  let id = "me";
  if (path.startsWith("/v1/accounts/")) {
    const ben = await ok(ana.post("/v1/players", { name: "Ben", managed: true }));
    ({ id } = await ok(ana.post("/v1/accounts", { playerId: ben.id })));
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
