import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Refusal } from "../rules/refusal.js";
import { describeFailure, failureOf, Unavailable } from "../store/failures.js";
import { readProbe, writeProbe } from "../store/probes.js";
import type { Hall } from "./hall.js";

/** A nearly full disk can take the probe's few bytes while it refuses real work, so after trouble it writes these. */
const BALLAST_BYTES = 131_072;
const READY_WITHIN_MS = 3000;

/** Makes a check that resolves only if the database takes a write. Checks that overlap share one write. */
export function readinessCheck(hall: Hall): () => Promise<void> {
  const { queue } = hall.store;
  let probing: Promise<void> | undefined;
  let troublesCleared = 0;

  async function probe(): Promise<void> {
    const troubles = queue.counts.unavailableJobs;
    await queue.submit({}, async (batch) => {
      await writeProbe(await batch.forWriting(), hall.now());
      if (troubles > troublesCleared)
        batch.saveAnswer({ id: randomUUID(), fingerprint: "", expiresMs: 0, answer: randomBytes(BALLAST_BYTES) });
    });
    troublesCleared = troubles;
  }

  return async () => {
    probing ??= probe().finally(() => (probing = undefined));
    const failure = await Promise.race([
      probing.catch(describeFailure),
      setTimeout(READY_WITHIN_MS, "The database does not answer", { ref: false }),
    ]);
    if (failure !== undefined) throw new Unavailable(failure);
  };
}

/** For the start: throws unless a write and a read both work. */
export async function requireWorkingDatabase({ store, now }: Hall): Promise<void> {
  await store.queue.submit({}, async (batch) => writeProbe(await batch.forWriting(), now()));
  await readProbe(store.reader);
}

/** What to tell the caller about an error that is not a refusal. */
export function refusalFor(error: unknown): Refusal {
  return failureOf(error) === "fault"
    ? new Refusal(
        "internal",
        "Something went wrong in the server. Its log has the cause, under this answer's X-Request-Id.",
      )
    : new Refusal(
        "unavailable",
        "The database cannot take this now. Send it again shortly, with the same Idempotency-Key.",
      );
}

/** What to log about it: one safe line, and for a fault also where it happened. */
export function logFieldsFor(error: unknown): { error: string; stack?: string[] } {
  const fields = { error: describeFailure(error) };
  if (!(error instanceof Error) || failureOf(error) !== "fault") return fields;
  return {
    ...fields,
    stack: (error.stack ?? "").split("\n").flatMap((line) => (line.startsWith("    at ") ? [line.trim()] : [])),
  };
}
