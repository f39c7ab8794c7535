// Plays for the seats whose time has run out.
import { Refusal } from "../../rules/refusal.js";
import { describeFailure, Unavailable } from "../../store/core/failures.js";
import { listOverdueGames, postponeGames } from "../../store/queries/games.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { actAsServer } from "./actions.js";

const GAMES_PER_SWEEP = 200;

const RETRY_STUCK_MS = 60_000;

type Report = (error: unknown) => void;

/** Says whether the game moved. */
async function timeOut(hall: Hall, { id, type }: { id: string; type: string }, report: Report): Promise<boolean> {
  try {
    await actAsServer(hall, typeNamed(hall, type), id, (action) => {
      const { deadlineMs, version } = action.game;
      // Checked again under the lock: the player, or another server's clock, may have moved since.
      if (deadlineMs === null || deadlineMs > action.context.nowMs)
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
export async function playOverdueTurns(hall: Hall, report: Report): Promise<boolean> {
  const nowMs = hall.now();
  const overdue = await listOverdueGames(hall.store.reader, nowMs, GAMES_PER_SWEEP);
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
  return overdue.length === GAMES_PER_SWEEP;
}
