// Every write goes through here. With an Idempotency-Key, its answer is stored with it and replayed to a retry.
import { stringify } from "safe-stable-stringify";
import type { z } from "zod";
import { Refusal } from "../../rules/refusal.js";
import type { Batch, Needs } from "../../store/commit/batch.js";
import type { StoredAnswerRow } from "../../store/core/rows.js";
import { deleteStoredAnswer } from "../../store/queries/stored-answers.js";
import { readAnswer, writeDocument } from "../stored/documents.js";
import { type DocumentKind, requestInFormat1 } from "../stored/upgrades.js";
import { type Caller, partyOf } from "./callers.js";
import type { Hall } from "./hall.js";
import { digest } from "./secrets.js";
import { inTurn } from "./turns.js";

export const ANSWER_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** An Idempotency-Key, and the request that came with it. */
interface Retry {
  key: string;
  operationId: string;
  /** Its path parameters, query and body. */
  sent: object;
  withDefaults: object;
}

export interface WriteRequest {
  caller: Caller;
  retry?: Retry | undefined;
}

export interface Written<Answer> {
  answer: Answer;
  replayed: boolean;
}

/** Stores an answer as JSON, and rebuilds it for a retry. */
export interface ReplayCodec<Answer> {
  encode(answer: Answer): string;
  decode(json: string, hall: Hall): Answer | Promise<Answer>;
}

/** Cut to 132 bits to save disk: two are stored for every roll with a key. */
function shortDigest(text: string): string {
  return digest(text).slice(0, 22);
}

/** Of what was sent, because a later release can have other defaults. Spacing and the order of fields do not count. */
function fingerprintOf({ operationId, sent }: Retry): string {
  return shortDigest(`${operationId} ${stringify(sent)}`);
}

function isRepeatOf(fingerprint: string, retry: Retry): boolean {
  if (fingerprint === fingerprintOf(retry)) return true;
  const request = requestInFormat1(retry.sent, retry.withDefaults);
  return request !== undefined && fingerprint === shortDigest(`${retry.operationId} ${request}`);
}

/** Keys are scoped by game too, so that two game tokens of one player cannot collide. */
function scopeOf(caller: Caller): string {
  return caller.kind === "player" ? `${caller.playerId} ${caller.gameId}` : caller.kind;
}

export async function write<Answer>(
  hall: Hall,
  { caller, retry }: WriteRequest,
  needs: Needs,
  codec: ReplayCodec<Answer>,
  work: (batch: Batch) => Promise<Answer>,
): Promise<Written<Answer>> {
  const { queue } = hall.store;
  const party = partyOf(caller);
  if (!retry) return { answer: await queue.submit(needs, work, party), replayed: false };

  const id = shortDigest(`${scopeOf(caller)} ${retry.key}`);
  const replayOrWork = async (batch: Batch): Promise<StoredAnswerRow | { answer: Answer }> => {
    const stored = batch.storedAnswers.get(id);
    if (stored && stored.expiresMs > hall.now()) {
      if (isRepeatOf(stored.fingerprint, retry)) return stored;
      throw new Refusal(
        "idempotency-key-reused",
        "That Idempotency-Key was used for another method, URL or body. Use a new key for each new request.",
      );
    }
    const answer = await work(batch);
    if (stored) await deleteStoredAnswer(await batch.forWriting(), id);
    const json = codec.encode(answer);
    batch.saveAnswer({
      id,
      fingerprint: fingerprintOf(retry),
      expiresMs: hall.now() + ANSWER_LIFETIME_MS,
      json: () => json,
    });
    return { answer };
  };
  const result = await queue.submit({ storedAnswerId: id, ...needs }, replayOrWork, party);
  if ("answer" in result) return { answer: result.answer, replayed: false };
  const answer = await inTurn(hall, caller, () => codec.decode(result.json(), hall));
  return { answer, replayed: true };
}

export const EMPTY_CODEC: ReplayCodec<null> = { encode: () => writeDocument({}), decode: () => null };

/** For an answer that holds no player's name, and so can be stored as it is. */
export function storedWhole<Answer extends object>(kind: DocumentKind, schema: z.ZodType<Answer>): ReplayCodec<Answer> {
  return { encode: writeDocument, decode: (json) => readAnswer(kind, schema, json) };
}
