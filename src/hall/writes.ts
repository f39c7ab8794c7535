// The way every write is made, and made only once for an Idempotency-Key.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { z } from "zod";
import { Refusal } from "../rules/refusal.js";
import type { Batch, Needs } from "../store/batch.js";
import type { Db } from "../store/database.js";
import { deleteStoredAnswer } from "../store/stored-answers.js";
import type { Caller } from "./callers.js";
import { digest } from "./chance.js";
import type { Hall } from "./hall.js";

export const KEEP_ANSWERS_MS = 24 * 60 * 60 * 1000;

/** Most answers are under a kilobyte, and for those the default buffers cost more than the compressing. */
const DEFLATE = { windowBits: 11, memLevel: 4, chunkSize: 1024 };

export interface WriteRequest {
  caller: Caller;
  /** The Idempotency-Key, and the method, URL and body that came with it. */
  retry?: { key: string; request: string } | undefined;
}

export interface Written<Answer> {
  answer: Answer;
  replayed: boolean;
}

/** How an answer is stored as JSON, and brought back. */
export interface Keeping<Answer> {
  pack(answer: Answer): unknown;
  unpack(packed: unknown, db: Db): Answer | Promise<Answer>;
}

export function keptWhole<Answer>(schema: z.ZodType<Answer>): Keeping<Answer> {
  return { pack: (answer) => answer, unpack: (packed) => schema.parse(packed) };
}

/** 132 bits are as good as 256 here, and there is one of these for every roll. */
function shortDigest(text: string): string {
  return digest(text).slice(0, 22);
}

/** Tablets that share a teacher each have their own game, and so their own keys. */
function scopeOf(caller: Caller): string {
  return caller.kind === "player" ? `${caller.playerId} ${caller.gameId}` : caller.kind;
}

export async function write<Answer>(
  hall: Hall,
  { caller, retry }: WriteRequest,
  needs: Needs,
  keeping: Keeping<Answer>,
  work: (batch: Batch) => Promise<Answer>,
): Promise<Written<Answer>> {
  const { queue, reader } = hall.store;
  if (!retry) return { answer: await queue.submit(needs, work), replayed: false };

  const id = shortDigest(`${scopeOf(caller)} ${retry.key}`);
  const fingerprint = shortDigest(retry.request);
  const result = await queue.submit({ ...needs, storedAnswerId: id }, async (batch) => {
    const stored = batch.storedAnswers.get(id);
    if (stored && stored.expiresMs > hall.now()) {
      if (stored.fingerprint === fingerprint) return stored.answer;
      throw new Refusal(
        "idempotency-key-reused",
        "That Idempotency-Key was used for another method, URL or body. Use a new key for each new request.",
      );
    }
    const answer = await work(batch);
    if (stored) await deleteStoredAnswer(await batch.forWriting(), id);
    batch.saveAnswer({
      id,
      fingerprint,
      expiresMs: hall.now() + KEEP_ANSWERS_MS,
      answer: deflateRawSync(JSON.stringify(keeping.pack(answer)), DEFLATE),
    });
    return { answer };
  });
  if (!(result instanceof Uint8Array)) return { answer: result.answer, replayed: false };
  return { answer: await keeping.unpack(JSON.parse(inflateRawSync(result).toString()), reader), replayed: true };
}
