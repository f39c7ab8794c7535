// Checks a game's dice. Whatever the server or the file says is treated as hostile.
import { createReadStream } from "node:fs";
import { z } from "zod";
import { type Verdict, Verifier } from "../client/index.js";
import { problemErrorOf } from "../client/problems.js";
import { send } from "../client/sending.js";
import { counted } from "../hall/core/counted.js";
import { printable } from "./words.js";

const MAX_FILE_BYTES = 250_000_000;
const MAX_ANSWER_BYTES = 50_000_000;
const PAGE_EVENTS = 500;
const GAME_PATH = /^(?<path>.*\/v1\/[\w-]+\/games\/(?<id>[\w-]+))(?:\/events|\/stream)?\/?$/u;

const GameId = z.string().regex(/^[\w-]{1,64}$/u);
const Event = z
  .object({
    gameId: GameId,
    commitment: z.string(),
    loaded: z.boolean(),
    draw: z.int(),
    sides: z.int(),
    serverSeed: z.string(),
    clientSeeds: z.array(z.string().regex(/^[\w-]{1,64}$/u)).max(1000),
    nextCommitment: z.string(),
    rules: z.object({ sides: z.int().optional() }),
    dice: z.array(z.int()).max(1000),
    total: z.int(),
    nextShooterId: z.string(),
  })
  .partial()
  .extend({ seq: z.int(), type: z.string() });
const Page = z.object({ data: z.array(z.unknown()), nextCursor: z.string().nullish() });
const Game = z.object({ version: z.int().min(1), commitment: z.string() });

function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`${what} is malformed${issue?.path.length ? ` at ${issue.path.join(".")}` : ""}: ${issue?.message}.`);
}

async function bytesOf(chunks: AsyncIterable<Uint8Array>, maxBytes: number, what: string): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`${what} is over ${maxBytes / 1e6} MB.`);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

/** The one JSON value of a text, or else that of each line. */
function* valuesIn(text: string): Generator {
  try {
    yield JSON.parse(text);
  } catch {
    for (const [index, line] of text.split("\n").entries()) {
      try {
        if (line.trim() !== "") yield JSON.parse(line);
      } catch {
        throw new Error(`The file is neither JSON nor JSON lines: line ${index + 1} cannot be read.`);
      }
    }
  }
}

async function verifyFile(path: string): Promise<Verdict> {
  const bytes = await bytesOf(createReadStream(path), MAX_FILE_BYTES, "The file");
  // Windows PowerShell saves output as UTF-16. The decoder drops a byte order mark.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  const verifier = new Verifier();
  let seq = 0;
  let isPart = false;
  for (const value of valuesIn(text)) {
    const page = Page.safeParse(Array.isArray(value) ? { data: value } : value).data;
    for (const event of page?.data ?? [value]) verifier.check(checked(Event, event, `The event at seq ${++seq}`));
    isPart = page?.nextCursor != null;
  }
  if (isPart) console.log("The file's last page has a nextCursor: the game has later events, which are not checked.");
  return verifier.finish();
}

async function fetchBounded(url: string, init: RequestInit): Promise<Response> {
  const answer = await fetch(url, init);
  return answer.body ? new Response(await bytesOf(answer.body, MAX_ANSWER_BYTES, "An answer"), answer) : answer;
}

async function verifyUrl(url: URL, token: string | undefined): Promise<Verdict> {
  const { path, id } = GAME_PATH.exec(url.pathname)?.groups ?? {};
  if (id === undefined) throw new Error("A game's URL ends in /v1/<type>/games/<id>, such as /v1/craps/games/<id>.");
  const headers: Record<string, string> = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const watchKey = url.searchParams.get("watchKey");

  // Not through the typed client, which knows only this release's games.
  async function read(ending: string, query: Record<string, string> = {}): Promise<unknown> {
    const search = new URLSearchParams({ ...(watchKey !== null && { watchKey }), ...query });
    const request = new Request(`${url.origin}${path}${ending}?${search.toString()}`, { headers });
    const answer = await send({ fetch: fetchBounded, retries: 2, timeoutMs: 30_000 }, request);
    if (answer.status === 404)
      throw new Error("There is no such game, or it is private: add ?watchKey= to its URL, or use --token.");
    if (!answer.ok) throw problemErrorOf(answer, await answer.json().catch(() => undefined));
    return answer.json();
  }

  const game = checked(Game, await read(""), "The game");
  const verifier = new Verifier();
  for (let seq = 0; seq < game.version;) {
    const limit = Math.min(PAGE_EVENTS, game.version - seq);
    const page = await read("/events", { after: String(seq), limit: String(limit) });
    const events = checked(Page, page, "A page of events").data.slice(0, limit);
    if (events.length === 0) throw new Error(`At seq ${seq + 1}: the event is missing; the game has ${game.version}.`);
    for (const event of events) verifier.check(checked(Event, event, `The event at seq ${++seq}`));
  }
  const verdict = verifier.finish();
  if (verdict.gameId !== id) throw new Error(`At seq 1: the events are those of another game, ${verdict.gameId}.`);
  if (verdict.commitment !== game.commitment)
    throw new Error(`At seq ${game.version}: the events end on another commitment than the game shows.`);
  return verdict;
}

/** A server's words can be in an error, so nothing in it may steer the terminal. */
function explained(error: unknown): Error {
  const reasons = error instanceof Error ? [error, error.cause].filter((part) => part instanceof Error) : [];
  const text = reasons.map(({ message }) => message).join(": ");
  return new Error(printable(text.slice(0, 500)), { cause: error });
}

export async function verify(source: string, { token }: { token?: string }): Promise<void> {
  let verdict: Verdict;
  try {
    verdict = await (/^https?:\/\//iu.test(source) ? verifyUrl(new URL(source), token) : verifyFile(source));
  } catch (error) {
    throw explained(error);
  }
  const { gameId, rolls, draws, version, reseeds, verified } = verdict;
  if (!verified) throw new Error(`At seq 1: ${gameId} was created with loaded dice, so its rolls cannot be verified.`);
  console.log(`Verified ${gameId}: ${counted(rolls, "roll")} from ${counted(draws, "draw")}, up to seq ${version}.`);
  if (reseeds > 0)
    console.log(`The server replaced ${counted(reseeds, "seed")} without revealing any, as it does after a restore.`);
}
