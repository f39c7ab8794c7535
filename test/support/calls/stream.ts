import { once } from "node:events";
import { get } from "node:http";
import { createParser } from "eventsource-parser";
import { expect, vi } from "vitest";
import { atEnd } from "../servers/database.js";

/** Waits until `check` stops throwing, and returns what it then gives. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 10 });
}

/** The whole numbers from `first` to `last`: the seqs that a stream must carry. */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The response to a stream's request, as soon as its headers are there. Nothing reads its body yet. */
export async function connect({ url, token }, path, headers = {}) {
  const request = get(`${url}${path}`, {
    agent: false,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
  atEnd(() => request.destroy());
  const [response] = await once(request, "response");
  // A cut connection is an error here, and tests see it as `closed`.
  for (const side of [request, response]) side.on("error", () => {});
  return response;
}

/** Reads a response as Server-Sent Events. Its lists grow as frames arrive. */
export function readStream(response) {
  const stream = {
    status: response.statusCode,
    headers: response.headers,
    /** Every frame in order, as `{ event, id, data }`. */
    frames: [],
    /** The data of the unnamed frames. */
    events: [],
    /** The data of the `event: game` frames. */
    games: [],
    comments: [],
    /** Resolves when the connection is over: true if the server ended it cleanly. */
    closed: new Promise((resolve) => {
      response.once("close", () => resolve(response.complete));
    }),
    close: () => response.destroy(),
    seqs: () => stream.events.map(({ seq }) => seq),
    /** Waits for the game at this version or a later one, and returns it. */
    reach: (version) =>
      eventually(() => {
        expect(stream.games.at(-1)?.version ?? -1).toBeGreaterThanOrEqual(version);
        return stream.games.at(-1);
      }),
  };
  const parser = createParser({
    onEvent({ event, id, data }) {
      const frame = { event, id, data: JSON.parse(data) };
      stream.frames.push(frame);
      (event === "game" ? stream.games : stream.events).push(frame.data);
    },
    onComment: (comment) => stream.comments.push(comment),
  });
  response.setEncoding("utf8").on("data", (text) => parser.feed(text));
  return stream;
}

/** Follows `path`, such as `${game.path}/stream?after=3`, as one of `callersOf`'s callers. */
export async function openStream(reader, path, headers = {}) {
  return readStream(await connect(reader, path, headers));
}
