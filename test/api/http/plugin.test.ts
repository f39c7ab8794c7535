// Dicehall inside someone else's Fastify app.
import accepts from "@fastify/accepts";
import compress from "@fastify/compress";
import cors from "@fastify/cors";
import rateLimit from "@fastify/rate-limit";
import files from "@fastify/static";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import Fastify from "fastify";
import { expect, test } from "vitest";
import dicehall from "../../../src/app/index.js";
import { atEnd, freshDatabaseUrl } from "../../support/servers/database.js";
import { callersOf, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { openStream } from "../../support/calls/stream.js";

async function hostWith(prepare = async (_app) => {}, settings = {}, options = {}) {
  const app = Fastify(options);
  atEnd(() => app.close());
  await prepare(app);
  app.post("/echo", ({ body }) => ({ body }));
  await app.register(dicehall, { prefix: "/dice", settings: { DATABASE_URL: await freshDatabaseUrl(), ...settings } });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  return { app, host: callersOf(url).nobody, dice: callersOf(`${url}/dice`) };
}

const { host, dice } = await hostWith();

test("it serves the API, both pages, the health checks and its document under its prefix", async () => {
  const ana = await dice.signUp();
  const { headers, body } = await ana.post(CRAPS);
  expect(headers.location).toBe(`/dice${CRAPS}/${body.id}`);
  await ok(dice.nobody.get("/readyz"));
  expect((await host.get("/dice")).headers.location).toBe("/dice/");
  expect((await host.get("/dice/")).text).toContain("<title>Dicehall</title>");
  expect((await host.get("/dice/docs")).text).toContain('src="/dice/docs/static/swagger-ui-bundle.js"');
  const { servers, paths } = await ok(dice.nobody.get("/openapi.json"));
  expect([servers[0].url, CRAPS in paths]).toEqual(["/dice", true]);
  expect((await refused(dice.nobody.get("/nowhere"), 404, "not-found")).detail).toContain("/dice/docs");
});

test("its hooks, parsers and headers stay inside the prefix", async () => {
  const echo = await host.post("/echo").type("text/plain").set("Origin", "http://localhost").send("hello");
  expect(echo.body).toEqual({ body: "hello" });
  expect(Object.keys(echo.headers).toSorted()).toEqual(["connection", "content-length", "content-type", "date"]);
  for (const path of ["/healthz", "/dicey"]) expect((await host.get(path)).body.error).toBe("Not Found");
  expect((await fetch(`${host.url}/dicey`, { method: "OPTIONS" })).status).toBe(404);
});

test("its routes have schemas, and it sits beside the app's own CORS, Swagger and 404", async () => {
  const routes = [];
  const busy = await hostWith(async (app) => {
    await app.register(cors, { origin: "https://example.org" });
    await app.register(swagger, { openapi: {} });
    app.setNotFoundHandler(() => "Ours");
    app.addHook("onRoute", (route) => void routes.push(route));
  });
  const { schema } = routes.find(({ url }) => url === `/dice${CRAPS}/:id/wagers`);
  expect([schema.operationId, schema.body.safeParse({ amount: 5 }).success]).toEqual(["wager", true]);
  expect((await busy.dice.nobody.get("/healthz")).headers["access-control-allow-origin"]).toBe("https://example.org");
  expect(Object.keys(busy.app.swagger().paths)).toEqual(["/echo"]);
  expect((await ok(busy.dice.nobody.get("/openapi.json"))).paths).toHaveProperty([CRAPS]);
  expect((await busy.host.get("/nowhere")).text).toBe("Ours");
});

test("it closes with the app, though a stream is open", async () => {
  const { app, dice: own } = await hostWith();
  const ana = await own.signUp();
  const stream = await openStream(ana, `${(await start(ana, CRAPS)).path}/stream`, { connection: "keep-alive" });
  await app.close();
  expect(await stream.closed).toBe(true);
});

test("settings can be numbers and booleans, and a wrong one is named", async () => {
  const { dice: own } = await hostWith(undefined, { MAX_OPENING_BALANCE: 5, ALLOW_LOADED_DICE: true });
  const ana = await own.signUp();
  await start(ana, CRAPS, { loadedDice: [1] });
  expect((await ok(ana.post("/v1/accounts"))).balance).toBe(5);
  await expect(hostWith(undefined, { SIGN_UP: "closed" })).rejects.toThrow("There is no setting SIGN_UP");
});

test("a problem names a request by its whole path", async () => {
  const noToken = await refused(dice.nobody.get("/v1/players/me"), 401, "unauthenticated");
  expect(noToken.detail).toContain("POST /dice/v1/players,");
  const noAccount = await refused((await dice.signUp()).get("/v1/accounts/me"), 404, "not-found");
  expect(noAccount.detail).toContain("POST /dice/v1/accounts.");
});

async function expectToWork({ host: outside, dice: own }) {
  const ana = await own.signUp();
  await ok(ana.post(`${(await start(ana, CRAPS)).path}/wagers`, { amount: 10 }));
  await refused(own.nobody.get("/v1/players/me"), 401, "unauthenticated");
  await refused(ana.post("/v1/accounts", { balance: -1 }), 400, "invalid-request");
  expect((await outside.get("/dice")).headers.location).toBe("/dice/");
  expect((await outside.get("/dice/")).text).toContain("<title>Dicehall</title>");
  expect((await outside.get("/dice/docs")).text).toContain("<title>Dicehall API</title>");
  expect((await ok(own.nobody.get("/openapi.json"))).paths).toHaveProperty([CRAPS]);
}

test.each([
  { routerOptions: { ignoreTrailingSlash: true } },
  { routerOptions: { ignoreDuplicateSlashes: true, caseSensitive: false, useSemicolonDelimiter: true } },
  { exposeHeadRoutes: false, trustProxy: true, bodyLimit: 10, ajv: { customOptions: { removeAdditional: "all" } } },
])("it works in an app with %j", async (options) => {
  await expectToWork(await hostWith(undefined, {}, options));
});

test("it works beside the app's own copies of the plugins that it uses", async () => {
  const busy = await hostWith(async (app) => {
    for (const plugin of [accepts, compress, rateLimit, swagger, swaggerUi]) await app.register(plugin);
    await app.register(files, { root: import.meta.dirname });
  });
  await expectToWork(busy);
});

test("the app's decorators neither disturb it nor are disturbed", async () => {
  const names = ["caller", "user", "asSent", "problemCode", "failure"];
  const seen = new Set();
  const busy = await hostWith(async (app) => {
    for (const name of ["prometheus", "rateLimits", "identifyCaller"]) app.decorate(name, "theirs");
    for (const name of names) app.decorateRequest(name, null);
    for (const hook of ["onRequest", "preHandler"])
      app.addHook(hook, async (request) => names.forEach((name) => (request[name] = "theirs")));
    app.addHook("onResponse", async (request) => names.forEach((name) => seen.add(request[name])));
  });
  await expectToWork(busy);
  expect([...seen]).toEqual(["theirs"]);
});
