import request from "supertest";
import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, start } from "../../support/calls/http.js";
import { connect } from "../../support/calls/stream.js";

const app = await startApp();
const ana = await app.signUp();
const game = await start(ana, CRAPS);
const origin = "http://localhost:5173";

const allowed = async ({ nobody }, from) =>
  (await nobody.get("/healthz").set("Origin", from)).headers["access-control-allow-origin"];

/** One of each way that an answer is made. */
const ANSWERS = [
  ["a success", 200, () => ana.get(game.path)],
  ["a refused token", 401, () => app.as("wrong").get(game.path)],
  ["a refused action", 422, () => ana.post(`${game.path}/wagers`, { amount: 5000 })],
  ["a path that does not exist", 404, () => ana.get("/nowhere")],
  ["a body that is too large", 413, () => ana.post(CRAPS, { name: "x".repeat(70_000) })],
  ["a spreadsheet", 200, () => ana.get("/v1/leaderboards/craps").accept("text/csv")],
  ["Swagger UI", 200, () => ana.get("/docs").redirects(1)],
];

function expectBrowserHeaders(headers) {
  expect(headers).toMatchObject({
    "access-control-allow-origin": origin,
    vary: expect.stringContaining("Origin"),
    "content-security-policy": expect.stringMatching(/default-src 'self'.*frame-ancestors 'none'/u),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  });
  expect(headers["access-control-expose-headers"].split(", ")).toEqual(
    expect.arrayContaining(["Location", "Retry-After", "Idempotent-Replayed", "X-Request-Id"]),
  );
  expect(headers).not.toHaveProperty("access-control-allow-credentials");
  // Either would break a classroom's plain HTTP.
  expect(headers).not.toHaveProperty("strict-transport-security");
  expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
}

describe("the CORS and security headers", () => {
  test.each(ANSWERS)("are on %s", async (_, status, send) => {
    const answer = await send().set("Origin", origin);
    expect(answer.status).toBe(status);
    expectBrowserHeaders(answer.headers);
  });

  test("are on a stream", async () => {
    const { statusCode, headers } = await connect(ana, `${game.path}/stream`, { origin });
    expect(statusCode).toBe(200);
    expectBrowserHeaders(headers);
  });
});

test("what a token reads is never cached", async () => {
  expect((await ana.get(game.path)).headers["cache-control"]).toBe("no-store");
});

test.each(["POST", "PATCH", "DELETE"])("a preflight for %s passes without a token", async (method) => {
  const { status, headers } = await request(app.url).options(`${game.path}/bets/1`).set({
    Origin: origin,
    "Access-Control-Request-Method": method,
    "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
  });
  expect(status).toBe(204);
  expect(headers["access-control-allow-methods"]).toContain(method);
  expect(headers).toMatchObject({
    "access-control-allow-origin": origin,
    "access-control-allow-headers": "authorization,content-type,idempotency-key",
  });
});

describe("CORS_ORIGINS", () => {
  test("by default allows this machine on any port, and nothing that only looks like it", async () => {
    for (const from of ["http://localhost", "https://localhost:8443", "http://127.0.0.1:8080", "http://[::1]:3001"])
      expect(await allowed(app, from)).toBe(from);
    for (const from of ["https://example.org", "http://localhost.example.org", "http://notlocalhost", "null"])
      expect(await allowed(app, from)).toBeUndefined();
  });

  test("as a list allows just those, however they are spelt", async () => {
    const listed = await startApp({ CORS_ORIGINS: "https://Dice.example.org:443, http://192.0.2.1:8080/" });
    for (const from of ["https://dice.example.org", "http://192.0.2.1:8080"])
      expect(await allowed(listed, from)).toBe(from);
    for (const from of [origin, "http://dice.example.org", "https://dice.example.org.example.net"])
      expect(await allowed(listed, from)).toBeUndefined();
  });

  test("as * allows all", async () => {
    expect(await allowed(await startApp({ CORS_ORIGINS: "*" }), "https://example.org")).toBe("*");
  });
});
