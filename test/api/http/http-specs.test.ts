import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { manage } from "../../support/scenes/tables.js";

const app = await startApp();
const ana = await app.signUp();
const { path } = await start(ana, CRAPS);

test.each([
  ["get", `${path}/rolls`, "POST, OPTIONS"],
  ["post", "/v1/players/me?x=1", "GET, HEAD, PATCH, DELETE, OPTIONS"],
  ["delete", "/", "GET, HEAD, OPTIONS"],
])("%s %s gets 405, with the methods that it takes", async (method, url, allow) => {
  const sent = method === "get" ? ana.get(url) : ana[method](url).type("json").send("{not JSON");
  await refused(sent, 405, "method-not-allowed");
  expect((await sent).headers.allow).toBe(allow);
});

test.each([
  ["text/csv; charset=utf-8", "text/csv"],
  ["text/csv;charset=UTF-8;header=present", "text/csv"],
  ["application/json;q=0.5, text/*", "text/csv"],
  ["application/json; charset=utf-8, text/csv", "application/json"],
  ["application/json, text/plain, */*", "application/json"],
  ["*/*", "application/json"],
])("Accept: %s gets %s", async (accept, type) => {
  expect((await ana.get("/v1/leaderboards/craps").set("Accept", accept)).type).toBe(type);
});

test.each([
  ["/v1/players/%zz", 400],
  [`${CRAPS}/${"g".repeat(300)}`, 404],
  [`${path}/rolls`, 405],
  [`${CRAPS}?externalId=${"x".repeat(20_000)}`, 413],
])("the router's and the parser's problems have CORS headers too (%#)", async (url, status) => {
  const { headers } = await ana.get(url).set("Origin", "http://localhost").expect(status);
  expect(headers["access-control-allow-origin"]).toBeOneOf(["http://localhost", "*"]);
});

test.each(["/", "/docs/static/swagger-ui.css"])("the file at %s keeps its 412 and 416", async (url) => {
  await refused(ana.get(url).set("If-Match", '"another"'), 412, "precondition-failed");
  const beyond = ana.get(url).set("Range", "bytes=9999999-");
  await refused(beyond, 416, "range-not-satisfiable");
  expect((await beyond).headers["content-range"]).toMatch(/^bytes \*\/\d+$/u);
  expect((await ana.get(url).set({ Range: "bytes=0-4", "Accept-Encoding": "identity" })).text).toHaveLength(5);
});

test("a poll gets 304 until what its reader sees has changed", async () => {
  const { etag } = (await ana.get(path)).headers;
  const poll = (reader = ana) => reader.get(path).set("If-None-Match", `"another", ${etag}`);
  expect(await poll()).toMatchObject({ status: 304, text: "", headers: { etag } });
  await refused(poll(await app.signUp("Ben")), 404, "not-found");
  await ok(ana.patch("/v1/players/me", { name: "Ana Maria" }));
  expect((await poll().expect(200)).headers.etag).not.toBe(etag);
});

test.each([
  ["/v1/craps/bet-types", "application/json", "gzip"],
  ["/openapi.json", "application/json", "gzip"],
  ["/v1/accounts/me/entries", "text/csv", "gzip"],
  [`${path}/events`, "text/plain", "gzip"],
  ["/healthz", "application/json", undefined],
])("%s as %s is compressed (%s) only on request", async (url, type, encoding) => {
  const [packed, plain] = await Promise.all(
    ["gzip", "identity"].map((each) => ana.get(url).accept(type).set("Accept-Encoding", each)),
  );
  expect([packed.headers["content-encoding"], plain.headers["content-encoding"]]).toEqual([encoding, undefined]);
  expect(packed.text).toBe(plain.text);
});

test("readers who ask at once for Swagger UI's files each get the right one, compressed", async () => {
  const urls = ["json", "static/swagger-ui.css", "static/index.css", "static/swagger-ui-bundle.js"];
  const read = (url, encoding) => ana.get(`/docs/${url}`).set("Accept-Encoding", encoding).buffer();
  const packed = await Promise.all([...urls, ...urls].map((url) => read(url, "gzip")));
  const plain = await Promise.all(urls.map((url) => read(url, "identity")));
  for (const [index, { text, headers }] of packed.entries()) {
    expect(headers).toMatchObject({ "content-encoding": "gzip", vary: expect.stringMatching(/accept-encoding/iu) });
    expect(text === plain[index % urls.length].text && text.length > 100).toBe(true);
  }
  await read(urls[1], "gzip").set("If-None-Match", packed[1].headers.etag).expect(304);
  const head = await fetch(`${app.url}/docs/json`, { method: "HEAD", headers: { "Accept-Encoding": "gzip" } });
  expect(head.headers.get("content-length")).toBe(packed[0].headers["content-length"]);
  await refused(read("static/missing.js", "gzip"), 404, "not-found");
});

test("a seat cannot be named one way in the path and another in the query", async () => {
  const ben = await manage(ana, "Ben");
  const game = await start(ana, CRAPS, { players: [{}, { playerId: ben.id }] });
  const { errors } = await refused(ana.delete(`${game.path}/seats/me?playerId=${ben.id}`), 400, "invalid-request");
  expect(errors).toMatchObject([{ pointer: "/playerId" }]);
  const { events } = await ok(ana.delete(`${game.path}/seats/${ben.id}?playerId=${ben.id}`));
  expect(events).toMatchObject([{ type: "left", playerId: ben.id }]);
});

test("HEAD gets 304 as GET does", async () => {
  const { etag } = (await ana.get(path)).headers;
  for (const known of [etag, "*"]) {
    const headers = { authorization: `Bearer ${ana.token}`, "if-none-match": known };
    const answer = await fetch(app.url + path, { method: "HEAD", headers });
    expect([answer.status, answer.headers.get("etag")]).toEqual([304, etag]);
  }
});

test("OPTIONS lists the methods that a path takes", async () => {
  const { status, headers } = await fetch(`${app.url}/v1/players`, { method: "OPTIONS" });
  expect([status, headers.get("allow")]).toEqual([204, "GET, HEAD, POST, OPTIONS"]);
});
