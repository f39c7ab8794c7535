// The real app in this process, with a fixed clock and fixed randomness, so that each run records the same.
import crypto from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

let draws = 0;
const bytes = (count) => crypto.createHash("shake256", { outputLength: count }).update(String(draws++)).digest();
crypto.randomBytes = bytes;
crypto.randomInt = (below) => bytes(4).readUInt32BE() % below;
globalThis.crypto.getRandomValues = (array) => Object.assign(array, bytes(array.length));
syncBuiltinESMExports();
let nowMs = Date.UTC(2027, 0, 15, 19);
Date.now = () => nowMs;

const { default: Fastify } = await import("fastify");
const { openHall } = await import("../../dist/app/hall.js");
const { serveHall } = await import("../../dist/app/plugin.js");
const { parseSettings } = await import("../../dist/app/settings.js");

export const OPERATOR_KEY = "the-operators-key-of-these-examples";
export const recording = { answers: {}, problems: [] };

/** A stream's example is its first message. */
function exampleOf(type, text) {
  if (type.endsWith("json")) return JSON.parse(text);
  if (type !== "text/event-stream") return text.replace(/^\uFEFF/u, "");
  const [, id, data] = /^(?:id: (.*)\n)?data: (.*)/u.exec(text);
  return { ...(id && { id }), data: JSON.parse(data) };
}

/** Keeps a route's first problem of each code. Routes that answer alike share one entry. */
function noteProblem(route, value) {
  const { problems } = recording;
  if (problems.some((each) => each.value.code === value.code && each.routes.includes(route))) return;
  const same = problems.find((each) => isDeepStrictEqual(each.value, value));
  if (same) same.routes.push(route);
  else problems.push({ routes: [route], value });
}

/** Runs `play` with a function that sends a request, each `stepMs` after the last. Each operation's last answer is kept. */
export async function withApp(values, play, stepMs = 1000) {
  const folder = mkdtempSync(join(tmpdir(), "dicehall-"));
  const settings = parseSettings({ DATABASE_URL: `file:${join(folder, "dicehall.db")}`, OPERATOR_KEY, ...values });
  const hall = await openHall(settings);
  const app = Fastify();
  let route;
  app.addHook("onRequest", async ({ routeOptions }) => void (route = routeOptions));
  await app.register(serveHall, { hall, settings });

  async function send(token, request, payload, headers = {}) {
    const [method, url] = request.split(" ");
    const authorization = token && { authorization: `Bearer ${token}` };
    const answer = await app.inject({ method, url, payload, headers: { ...authorization, ...headers } });
    nowMs += stepMs;
    const type = answer.headers["content-type"]?.split(";")[0];
    const example = type && exampleOf(type, answer.body);
    const operationId = route.schema?.operationId;
    if (answer.statusCode >= 400)
      noteProblem(`${method} ${(route.url ?? url).replaceAll(/:(\w+)/gu, "{$1}")}`, example);
    else if (type) recording.answers[operationId] = { ...recording.answers[operationId], [type]: example };
    return example;
  }

  /** For a stream that never ends: records the first message that `cause` sets off. */
  send.listening = async (token, url, cause) => {
    const answer = await app.inject({ url, headers: { authorization: `Bearer ${token}` }, payloadAsStream: true });
    const { operationId } = route.schema;
    const [[chunk]] = await Promise.all([once(answer.stream(), "data"), cause()]);
    recording.answers[operationId] = { "text/event-stream": exampleOf("text/event-stream", String(chunk)) };
  };

  await play(send, hall);
  await app.close();
  rmSync(folder, { recursive: true });
}
