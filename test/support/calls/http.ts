import request from "supertest";
import { expect } from "vitest";

export const OPERATOR_KEY = "operator-key-for-tests-0123456789abcdef";
export const BEAT_THAT = "/v1/beat-that/games";
export const CRAPS = "/v1/craps/games";

/** Calls a server as one token's owner, or as nobody. Each method returns supertest's request. */
function caller(url, agent, token?) {
  const call = (method) => (path, body?) => {
    const sent = request(url)[method](path);
    if (agent) sent.agent(agent);
    if (token) sent.set("Authorization", `Bearer ${token}`);
    return body === undefined ? sent : sent.send(body);
  };
  return { url, token, get: call("get"), post: call("post"), patch: call("patch"), delete: call("delete") };
}

/** The body of an answer that must be a success. */
export async function ok(sent) {
  const { status, body, text } = await sent;
  expect(status, `expected a success, got ${text}`).toBeLessThan(300);
  return body;
}

/** The body of an answer that must be this problem. */
export async function refused(sent, status, code) {
  const answer = await sent;
  expect({ status: answer.status, code: answer.body.code }).toEqual({ status, code });
  expect(answer.type).toBe("application/problem+json");
  expect(answer.body).toMatchObject({ status, detail: expect.stringMatching(/\w/u) });
  return answer.body;
}

/** The ways into a running server. */
export function callersOf(url, agent?) {
  const nobody = caller(url, agent);
  return {
    url,
    nobody,
    operator: caller(url, agent, OPERATOR_KEY),
    as: (token) => caller(url, agent, token),
    async signUp(name = "Ana") {
      const { id, token } = await ok(nobody.post("/v1/players", { name }));
      return { ...caller(url, agent, token), id, name };
    },
  };
}

/** Starts a game, and adds its `path`. */
export async function start(host, games, body = {}) {
  const game = await ok(host.post(games, body));
  return { ...game, path: `${games}/${game.id}` };
}

/** Every item of a list, page by page. */
export async function everyItem(reader, path, limit = 500) {
  const items = [];
  let cursor;
  do {
    const page = await ok(reader.get(path).query({ limit, cursor }));
    items.push(...page.data);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}
