import { type Client, createClient, eachItem } from "../../client/index.js";
import { tellTabs } from "../tabs/news.js";

export const BASE_URL = new URL(".", location.href).href;

/**
 * The page's client. A read fails at once, and `useLoaded` says so and tries again. A write is sent until it is
 * answered, under one idempotency key, so that nobody is told that it failed when it may have landed.
 */
export function connect(token?: string, onUnknownToken?: () => void): Client {
  async function send(url: string, init: RequestInit): Promise<Response> {
    const response = await fetch(url, init);
    if (response.status === 401) onUnknownToken?.();
    if (response.ok && (init.method ?? "GET") !== "GET") tellTabs();
    return response;
  }
  const options = { baseUrl: BASE_URL, token, fetch: send };
  return { ...createClient({ ...options, retries: Infinity }), GET: createClient({ ...options, retries: 0 }).GET };
}

/** Every item of a list, from all of its pages, up to `most`. */
export async function allOf<Item>(page: Parameters<typeof eachItem<Item>>[0], most = Infinity): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of eachItem(page)) if (all.push(item) >= most) break;
  return all;
}
