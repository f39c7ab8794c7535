import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { describeFailure, Unavailable } from "../../store/core/failures.js";
import { readProbe, writeProbe } from "../../store/queries/probes.js";
import type { Hall } from "../core/hall.js";

/** A nearly full disk can accept the probe's few bytes and refuse real work, so after a failure the probe is padded. */
const PADDING_BYTES = 131_072;
const READY_WITHIN_MS = 3000;

/** Makes a check that resolves only if the database takes a write. Checks that overlap share one write. */
export function readinessCheck(hall: Hall): () => Promise<void> {
  const { queue } = hall.store;
  let probing: Promise<void> | undefined;
  let failuresSeen = 0;

  async function probe(): Promise<void> {
    const failures = queue.counts.unavailableJobs;
    await queue.submit({}, async (batch) => {
      await writeProbe(await batch.forWriting());
      if (failures > failuresSeen)
        batch.saveAnswer({
          id: randomUUID(),
          fingerprint: "",
          expiresMs: 0,
          json: () => randomBytes(PADDING_BYTES).toString("base64"),
        });
    });
    failuresSeen = failures;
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
export async function requireWorkingDatabase({ store }: Hall): Promise<void> {
  await store.queue.submit({}, async (batch) => writeProbe(await batch.forWriting()));
  await readProbe(store.reader);
}
