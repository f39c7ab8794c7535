import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();
const ana = await app.signUp();
const { path } = await start(ana, CRAPS);
const raw = (route, type, bytes) =>
  ana
    .post(route)
    .set("Content-Type", type)
    .serialize((body) => body)
    .send(Buffer.from(bytes));

test.each([
  ["a byte order mark", "application/json", '\uFEFF{"name":"x"}'],
  ["a charset", "application/json; charset=UTF-8", "{}"],
  ["nothing", "application/json", ""],
  ["only white space", "application/json", " \r\n"],
  ["nothing, typed as a form", "application/x-www-form-urlencoded", ""],
])("a body with %s works", async (_, type, text) => {
  expect((await raw(CRAPS, type, text)).status).toBe(201);
});

test("the scheme may be in any case, and a bad header says what is right", async () => {
  const me = (header) => app.nobody.get("/v1/players/me").set("Authorization", header);
  expect((await ok(me(`bearer ${ana.token}`))).id).toBe(ana.id);
  expect((await refused(me(ana.token), 401, "unauthenticated")).detail).toMatch(/Bearer <token>/u);
  await refused(me("Bearer nope"), 401, "unauthenticated");
  expect((await app.nobody.get("/v1/players/me")).headers["www-authenticate"]).toBe("Bearer");
});

test.each([
  [`${path}/wagers`, { amout: 5 }, "/amout", /Unknown field: the fields here are .*amount/u],
  [`${path}/wagers`, {}, "/amount", /Required/u],
  [`${path}/wagers`, { amount: 1.5 }, "/amount", /whole number/u],
  [`${path}/wagers`, { amount: -1 }, "/amount", />=0/u],
  [`${path}/wagers`, { amount: 1e10 }, "/amount", /<=1000000000/u],
  [`${path}/wagers`, { amount: 1e300 }, "/amount", /Too big/u],
  [`${path}/wagers`, { amount: "5" }, "/amount", /expected number/u],
  [`${path}/wagers?amount=5`, { amount: 5 }, "/amount", /Unknown field/u],
  [`${path}/rolls`, { clientSeed: "a,b" }, "/clientSeed", /letters, digits/u],
  [`${path}/bets`, { bets: [{ type: "passs", amount: 5 }] }, "/bets/0/type", /"pass"/u],
  [`${path}/bets`, { bets: Array.from({ length: 201 }, () => ({ type: "field", amount: 1 })) }, "/bets", /200/u],
  [`${path}/rolls`, [], "", /expected object/u],
  [BEAT_THAT, { rules: { dice: 11 } }, "/rules/dice", /<=10/u],
  [BEAT_THAT, { rules: { side: 8 } }, "/rules/side", /sides/u],
  [CRAPS, { rules: { minBet: 10, maxBet: 5 } }, "/rules/minBet", /above maxBet/u],
  [CRAPS, { rules: { odds: "3x" } }, "/rules/odds", /3-4-5/u],
  [CRAPS, { maxSeats: 15 }, "/maxSeats", /<=14/u],
  [CRAPS, { externalId: "a\u0000" }, "/externalId", /Control/u],
])("POST %s %j names the cause", async (route, body, pointer, cause) => {
  const problem = await refused(ana.post(route, body), 400, "invalid-request");
  expect(problem.errors).toContainEqual({ pointer, detail: expect.stringMatching(cause) });
  expect(problem.detail).toMatch(cause);
  expect((await ok(ana.get(path))).version).toBe(2);
});

test.each([
  "limit=0",
  "limit=501",
  "limit=1.5",
  "limit=ten",
  "limit=",
  "limit=1&limit=2",
  "limt=5",
  "cursor=nonsense",
  "status=closed",
])("?%s is refused", async (query) => {
  const { errors } = await refused(ana.get(`${CRAPS}?${query}`), 400, "invalid-request");
  expect(errors[0].pointer).toBe(`/${query.split("=")[0]}`);
});

test("a cursor from another list is refused", async () => {
  const { nextCursor } = await ok(ana.get(`${path}/events?limit=1`));
  await refused(ana.get(`${CRAPS}?cursor=${nextCursor}`), 400, "invalid-request");
});

test("a DELETE does not ignore a body", async () => {
  await refused(ana.delete(`${path}/seats/me`, { ifVersion: 1 }), 400, "invalid-request");
});

test.each([
  ["application/json", '{"amount": 5', 400, "invalid-request", /not valid JSON/u],
  ["application/json", "null", 400, "invalid-request", /expected object/u],
  ["application/json", '{"amount":5,"__proto__":{}}', 400, "invalid-request", /__proto__/u],
  ["application/json", [0x22, 0xff, 0x22], 400, "invalid-request", /UTF-8/u],
  ["application/json", `{"amount":5${" ".repeat(70_000)}}`, 413, "too-large", /65536/u],
  ["text/plain", '{"amount":5}', 415, "unsupported-media-type", /application\/json/u],
  ["application/x-www-form-urlencoded", "amount=5", 415, "unsupported-media-type", /application\/json/u],
  ["nonsense", '{"amount":5}', 415, "unsupported-media-type", /application\/json/u],
])("a bad %s body (%#) is a problem", async (type, bytes, status, code, cause) => {
  expect((await refused(raw(`${path}/wagers`, type, bytes), status, code)).detail).toMatch(cause);
});

test.each([
  ["/v1/nothing", 404, "not-found"],
  [`${CRAPS}/gam_unknown`, 404, "not-found"],
  [`${CRAPS}/%00`, 404, "not-found"],
  [`${CRAPS}/${"g".repeat(300)}`, 404, "not-found"],
  [`${CRAPS}/%E0%A4`, 400, "invalid-request"],
  [`${CRAPS}?externalId=${"x".repeat(20_000)}`, 413, "too-large"],
])("the framework's own refusal %# is a problem too", async (url, status, code) => {
  expect(await refused(ana.get(url), status, code)).toMatchObject({ type: "about:blank", title: expect.any(String) });
});

test("bytes that are not HTTP get a problem", async () => {
  const socket = connect(Number(new URL(app.url).port), "127.0.0.1");
  socket.write("hello there\r\n\r\n");
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 400 [^]*"code":"invalid-request"/u);
  socket.destroy();
});
