// Sends a request: adds an Idempotency-Key and a client seed, and retries when that is safe.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { isRetryable } from "./problems.js";
import { hasField } from "./types.js";
import { type VerifiableEvent, VerificationError } from "./verifier.js";
import { Timeout, MAX_PAUSE_MS, pause, pauseMsAfter } from "./waiting.js";

export interface Sending {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  retries: number;
  timeoutMs: number;
}

interface Outgoing {
  url: URL;
  method: string;
  headers: Headers;
  /** The fields of its JSON body. */
  body: Record<string, unknown> | undefined;
}

const KEY = "idempotency-key";
/** Every write to a game is an action, and every action takes a seed. */
const IN_A_GAME = /\/v1\/[^/]+\/games\/[^/]+/u;

/** The server does not store responses with a token, so a retry would create a second player or token. */
function returnsToken({ method, url: { pathname }, body }: Outgoing): boolean {
  if (method !== "POST") return false;
  return pathname.endsWith("/tokens") || (pathname.endsWith("/v1/players") && body?.managed !== true);
}

/** Gives an action a seed, unless it has one, and returns it. */
function addSeed(outgoing: Outgoing, key: string): unknown {
  // Derived from the idempotency key, so that a caller who retries with its own key sends an identical request.
  const fresh = bytesToHex(sha256(utf8ToBytes(key))).slice(0, 32);
  if (outgoing.method === "DELETE") {
    const query = outgoing.url.searchParams;
    query.set("clientSeed", query.get("clientSeed") ?? fresh);
    return query.get("clientSeed");
  }
  outgoing.body = { ...outgoing.body, clientSeed: outgoing.body?.clientSeed ?? fresh };
  outgoing.headers.set("content-type", "application/json");
  return outgoing.body.clientSeed;
}

/** Checked here and not in the verifier, because only the sender knows which seed was sent. */
function requireSeedUsed(answer: unknown, seed: unknown): void {
  const events = hasField<{ events: VerifiableEvent[] }>(answer, "events") ? answer.events : [];
  const drawn = events.find(({ type }) => type === "drawn");
  if (drawn && drawn.clientSeeds?.at(-1) !== seed)
    throw new VerificationError(drawn.seq, "the draw does not use the seed that was sent with the action.");
}

async function sendOnce({ fetch, timeoutMs }: Sending, outgoing: Outgoing, stop: AbortSignal): Promise<Response> {
  const { url, method, headers, body } = outgoing;
  const timeout = new Timeout(timeoutMs, stop);
  try {
    const answer = await fetch(url.href, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: timeout.signal,
    });
    // Read here, so that an answer cut off halfway is retried too. CSV and streams have no bound, and are passed on.
    return answer.headers.get("content-type")?.includes("json") ? new Response(await answer.text(), answer) : answer;
  } finally {
    timeout.suspend();
  }
}

async function sendWithRetries(sending: Sending, outgoing: Outgoing, stop: AbortSignal): Promise<Response> {
  for (let failures = 0; failures < sending.retries; failures++) {
    const answer = await sendOnce(sending, outgoing, stop).catch(() => undefined);
    const pauseMs = pauseMsAfter(failures, answer);
    if (answer && (!isRetryable(answer.status) || pauseMs > MAX_PAUSE_MS)) return answer;
    await pause(pauseMs, stop);
    stop.throwIfAborted();
  }
  return sendOnce(sending, outgoing, stop);
}

export async function send(sending: Sending, request: Request): Promise<Response> {
  const { method, signal } = request;
  const text = await request.text();
  const fields: unknown = text === "" ? undefined : JSON.parse(text);
  const body = typeof fields === "object" ? { ...fields } : undefined;
  const outgoing: Outgoing = { url: new URL(request.url), method, headers: new Headers(request.headers), body };
  if (method === "GET") return sendWithRetries(sending, outgoing, signal);
  if (returnsToken(outgoing)) return sendOnce(sending, outgoing, signal);

  const key = outgoing.headers.get(KEY) ?? bytesToHex(randomBytes(16));
  outgoing.headers.set(KEY, key);
  const seed = IN_A_GAME.test(outgoing.url.pathname) ? addSeed(outgoing, key) : undefined;
  const answer = await sendWithRetries(sending, outgoing, signal);
  if (answer.ok && seed !== undefined) requireSeedUsed(await answer.clone().json(), seed);
  return answer;
}
