// The real app in this process, with a fixed clock and fixed randomness, so that each run records the same.
import crypto from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
export const recording = { answers: {}, problems: {} };

/** A stream's example is its first message. */
function exampleOf(type, text) {
  if (type.endsWith("json")) return JSON.parse(text);
  if (type !== "text/event-stream") return text.replace(/^\uFEFF/u, "");
  const [, id, data] = /^id: (.*)\ndata: (.*)/u.exec(text);
  return { id, data: JSON.parse(data) };
}

/** Runs `play` with a function that sends a request. The last answer of each operation, and the first of each problem, is kept. */
export async function withApp(values, play) {
  const folder = mkdtempSync(join(tmpdir(), "dicehall-"));
  const settings = parseSettings({ DATABASE_URL: `file:${join(folder, "dicehall.db")}`, OPERATOR_KEY, ...values });
  const hall = await openHall(settings);
  const app = Fastify();
  let operationId;
  app.addHook("onRequest", async ({ routeOptions }) => void (operationId = routeOptions.schema?.operationId));
  await app.register(serveHall, { hall, settings });

  async function send(token, request, payload, headers = {}) {
    const [method, url] = request.split(" ");
    const authorization = token && { authorization: `Bearer ${token}` };
    const answer = await app.inject({ method, url, payload, headers: { ...authorization, ...headers } });
    nowMs += 1000;
    const type = answer.headers["content-type"]?.split(";")[0];
    const example = type && exampleOf(type, answer.body);
    if (answer.statusCode >= 400) recording.problems[example.code] ??= example;
    else if (type) recording.answers[operationId] = { ...recording.answers[operationId], [type]: example };
    return example;
  }

  await play(send, hall);
  await app.close();
  rmSync(folder, { recursive: true });
}
