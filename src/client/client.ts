import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import {
  type AnyUpdate,
  follow,
  followAll,
  type FollowAllOptions,
  type FollowOptions,
  type Update,
} from "./following.js";
import { type Answer, problemErrorOf } from "./problems.js";
import type { paths } from "./schema.js";
import { send, type Sending } from "./sending.js";
import type { GameType } from "./types.js";

export interface ClientOptions extends Partial<Sending> {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** A player's token, or the operator's key. */
  token?: string;
}

export interface Client extends FetchClient<paths, `application/${string}json`> {
  /** Yields every event once, in order, until the game ends. Throws a ProblemError if the game cannot be read. */
  follow<T extends GameType>(game: { type: T; id: string }, options?: FollowOptions): AsyncGenerator<Update<T>, void>;
  /** Yields the new events of all your games, and of your players'. */
  followAll(options?: FollowAllOptions): AsyncGenerator<AnyUpdate, void>;
}

export function createClient(options: ClientOptions): Client {
  const { token, fetch = globalThis.fetch, retries = 5, timeoutMs = 30_000 } = options;
  const baseUrl = new URL(options.baseUrl).href.replace(/\/$/u, "");
  const headers: Record<string, string> = token === undefined ? {} : { authorization: `Bearer ${token}` };
  return {
    ...createFetchClient({ baseUrl, headers, fetch: (request) => send({ fetch, retries, timeoutMs }, request) }),
    follow({ type, id }, following = {}) {
      const url = new URL(`${baseUrl}/v1/${type}/games/${encodeURIComponent(id)}/stream`);
      if (following.watchKey !== undefined) url.searchParams.set("watchKey", following.watchKey);
      return follow((after, signal) => {
        url.searchParams.set("after", String(after));
        return fetch(url.href, { headers, signal });
      }, following);
    },
    followAll(following = {}) {
      const url = new URL(`${baseUrl}/v1/stream`);
      if (following.group !== undefined) url.searchParams.set("group", following.group);
      return followAll((signal) => fetch(url.href, { headers, signal }), following);
    },
  };
}

/** Every item of a list. `page` asks for one page, and the next is asked for only when it is needed. */
export async function* eachItem<Item>(
  page: (cursor: string | undefined) => Promise<Answer & { data?: { data: Item[]; nextCursor: string | null } }>,
): AsyncGenerator<Item, void> {
  let cursor: string | undefined;
  do {
    const { data, error, response } = await page(cursor);
    if (!data) throw problemErrorOf(response, error);
    yield* data.data;
    cursor = data.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
