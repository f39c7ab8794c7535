// Callers that could hold up the others by the number of their connections.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { CRAPS, signUp, times, withFullTables } from "./scenes.mjs";
import { CLOSE, head, openSocket, pipeline, withBody } from "./wire.mjs";

/** In groups that fit the server's backlog, so that the system drops none. */
async function open(url, count) {
  const sockets = [];
  while (sockets.length < count) {
    sockets.push(...(await times(100, () => openSocket(url))));
    await setTimeout(10);
  }
  return sockets;
}

/** Opens the connections first, so that all the requests arrive together. Each must be answered, if only with a refusal. */
async function readAll(url, count, text) {
  const sockets = await open(url, count);
  const bytes = Buffer.from(text);
  return () =>
    Promise.all(
      sockets.map(async (socket) => {
        const closed = new Promise((resolve) => socket.once("close", resolve));
        socket.write(bytes);
        const [first] = await Promise.race([once(socket, "data"), closed.then(() => ["Nothing"])]);
        if (!/^HTTP\/1.1 (?:20.|413|429)/u.test(first)) throw new Error(`Answered ${String(first).slice(0, 40)}`);
        await closed;
      }),
    );
}

async function readNone(url, count, text) {
  const sockets = await open(url, count);
  const bytes = Buffer.from(text);
  return async () => {
    for (const socket of sockets) socket.write(bytes);
    await setTimeout(8000);
  };
}

async function longBets(url) {
  const hog = await signUp(url);
  const body = JSON.stringify({ bets: [{ type: "field", amount: 1 }] }).padEnd(64_000);
  return withBody(`POST ${CRAPS}/${(await hog.post(CRAPS)).id}/rolls`, hog.token, body, CLOSE);
}

const download = (path) => head(`GET ${path}`, undefined, "Accept-Encoding: gzip", CLOSE);

export const CROWDS = {
  async "opens 1,000 connections at once, and wagers on each"(url) {
    const hog = await signUp(url);
    const line = `POST ${CRAPS}/${(await hog.post(CRAPS)).id}/wagers`;
    const wager = (...more) => withBody(line, hog.token, '{"amount":1}', ...more);
    return () => times(1000, () => pipeline(url, wager, 1));
  },
  async "is refused on 500 connections, and asks again at once, for 4 seconds"(url) {
    const sockets = await open(url, 500);
    const text = head("GET /v1/players/me", "wrong");
    return async () => {
      for (const socket of sockets) socket.on("data", () => socket.write(text)).write(text);
      await setTimeout(4000);
    };
  },
  "opens and drops 10,000 connections": (url) => () =>
    times(50, async () => {
      for (let count = 0; count < 200; count++) (await openSocket(url)).destroy();
    }),
  "sends 4,000 bodies of 64 kB at once": async (url) => readAll(url, 4000, await longBets(url)),
  "sends most of each of 4,000 such bodies, and stops": async (url) =>
    readNone(url, 4000, (await longBets(url)).slice(0, -4000)),
  async "sends 100 bodies at once, each in 60,000 chunks"(url) {
    const hog = await signUp(url);
    const headers = ["Content-Type: application/json", "Transfer-Encoding: chunked", CLOSE];
    const chunks = `${"1\r\n \r\n".repeat(60_000)}0\r\n\r\n`;
    return readAll(url, 100, head(`POST ${CRAPS}`, hog.token, ...headers) + chunks);
  },
  "downloads Swagger UI's script 1,000 times at once": (url) =>
    readAll(url, 1000, download("/docs/static/swagger-ui-bundle.js")),
  "downloads the OpenAPI document 1,500 times at once": (url) => readAll(url, 1500, download("/openapi.json")),
  async "asks 2,000 times for the web table's script, and reads none"(url) {
    const [script] = /\/assets\/[\w-]+\.js/u.exec(await (await fetch(url)).text());
    return readNone(url, 2000, head(`GET ${script}`));
  },
  async "asks 1,000 times for a lobby of full tables, and reads none"(url) {
    await withFullTables(url, 10);
    return readNone(url, 1000, head(`GET ${CRAPS}?visibility=public`));
  },
  async "opens 2,400 streams of a full table, and reads none"(url) {
    const { tables, token } = await withFullTables(url, 1);
    return readNone(url, 2400, head(`GET ${tables[0]}/stream`, token));
  },
};
