// What the server does unasked: plays for idle seats, and forgets expired answers.
import { setTimeout } from "node:timers/promises";
import { Refusal } from "../rules/refusal.js";
import { describeFailure, Unavailable } from "../store/failures.js";
import { listOverdueGames, postponeGames } from "../store/games.js";
import { deleteExpired, hasExpired } from "../store/stored-answers.js";
import { actAsServer } from "./actions.js";
import { type Hall, typeNamed } from "./hall.js";

const GAMES_A_SWEEP = 200;
const RETRY_STUCK_MS = 60_000;
const PRUNED_A_COMMIT = 500;

type Report = (error: unknown) => void;

/** Says whether the game moved. */
async function timeOut(hall: Hall, { id, type }: { id: string; type: string }, report: Report): Promise<boolean> {
  try {
    await actAsServer(hall, typeNamed(hall, type), id, (action) => {
      const { deadlineMs, version } = action.game;
      // Checked again under the lock: the player, or another server's clock, may have moved since.
      if (deadlineMs === null || deadlineMs > action.given.nowMs)
        throw new Refusal("stale-version", "The deadline has moved.", { version });
      action.type.timeOut(action);
    });
    return true;
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    if (!(error instanceof Refusal))
      report(new Error(`The clock of ${id} cannot move: ${describeFailure(error)}`, { cause: error }));
    return false;
  }
}

/** Moves for the seats whose deadline has passed. Says whether more may be waiting. */
export async function sweepClocks(hall: Hall, report: Report): Promise<boolean> {
  const nowMs = hall.now();
  const overdue = await listOverdueGames(hall.store.reader, nowMs, GAMES_A_SWEEP);
  const moves = await Promise.allSettled(
    overdue.map(async (game) => ((await timeOut(hall, game, report)) ? [] : [game.id])),
  );
  const stuck = moves.flatMap((move) => {
    if (move.status === "rejected") throw move.reason;
    return move.value;
  });
  // Left at the head of the list, damaged games would fill every sweep.
  if (stuck.length > 0)
    await hall.store.queue.submit({}, async (batch) =>
      postponeGames(await batch.forWriting(), stuck, nowMs, nowMs + RETRY_STUCK_MS),
    );
  return overdue.length === GAMES_A_SWEEP;
}

/** Deletes a few expired answers, so that play never waits long. Says whether more may be waiting. */
export async function pruneAnswers(hall: Hall): Promise<boolean> {
  if (!(await hasExpired(hall.store.reader, hall.now()))) return false;
  await hall.store.queue.submit({}, async (batch) =>
    deleteExpired(await batch.forWriting(), hall.now(), PRUNED_A_COMMIT),
  );
  return true;
}

const CHORES = [
  { run: sweepClocks, everyMs: 250 },
  { run: pruneAnswers, everyMs: 10_000 },
];
const PAUSE_AFTER_FAILURE_MS = 1000;

/** Runs the chores until `stop` fires. */
export async function keepUp(hall: Hall, stop: AbortSignal, report: Report): Promise<void> {
  await Promise.all(
    CHORES.map(async ({ run, everyMs }) => {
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
