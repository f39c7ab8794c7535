// The timers: they play for idle seats, close the streams of expired tokens, delete expired rows, and find games without a host.
import { setTimeout } from "node:timers/promises";
import { deleteExpired, hasExpired } from "../../store/queries/expired.js";
import type { Hall } from "../core/hall.js";
import { playOverdueTurns } from "../games/clock.js";
import { sweepHostlessGames } from "../games/succession.js";

const PRUNED_PER_COMMIT = 500;

/** Deletes a few expired rows, so that play never waits long. Says whether more may be waiting. */
export async function pruneExpired(hall: Hall): Promise<boolean> {
  if (!(await hasExpired(hall.store.reader, hall.now()))) return false;
  await hall.store.queue.submit({}, async (batch) =>
    deleteExpired(await batch.forWriting(), hall.now(), PRUNED_PER_COMMIT),
  );
  return true;
}

async function closeExpiredStreams(hall: Hall): Promise<false> {
  hall.feed.recheckExpired(hall.now());
  return false;
}

const JOBS = [
  { run: playOverdueTurns, everyMs: 250 },
  { run: closeExpiredStreams, everyMs: 250 },
  { run: pruneExpired, everyMs: 10_000 },
  { run: sweepHostlessGames, everyMs: 600_000 },
];
const PAUSE_AFTER_FAILURE_MS = 1000;

/** Runs the jobs until `stop` fires. */
export async function runBackgroundJobs(
  hall: Hall,
  stop: AbortSignal,
  report: (error: unknown) => void,
): Promise<void> {
  await Promise.all(
    JOBS.map(async ({ run, everyMs }) => {
      while (!stop.aborted) {
        const pauseMs = await run(hall, report).then(
          (hasMore) => (hasMore ? 0 : everyMs),
          (error: unknown) => {
            report(error);
            return PAUSE_AFTER_FAILURE_MS;
          },
        );
        await setTimeout(pauseMs, undefined, { signal: stop }).catch(() => undefined);
      }
    }),
  );
}
