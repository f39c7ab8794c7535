// Open games whose host has been erased.
import { Refusal } from "../../rules/refusal.js";
import { replaceHost } from "../../rules/seats.js";
import { describeFailure, Unavailable } from "../../store/core/failures.js";
import type { HostedGameRow } from "../../store/core/rows.js";
import { listGamesOfErasedHosts } from "../../store/queries/players.js";
import { type Hall, typeNamed } from "../core/hall.js";
import type { WriteRequest, Written } from "../core/writes.js";
import { deletePlayer } from "../players/erasing.js";
import { actAsServer } from "./actions.js";

/** Few enough to leave room in the commit queue for play. */
const GAMES_PER_COMMIT = 100;

type Report = (error: unknown) => void;

async function handOver(hall: Hall, { gameId, type, hostId }: HostedGameRow, report: Report): Promise<void> {
  try {
    await actAsServer(hall, typeNamed(hall, type), gameId, (action) => {
      // Checked again under the lock: a sweep, here or on another server, may have come first.
      if (action.game.hostId !== hostId) throw new Refusal("stale-version", "The game has a new host already.");
      replaceHost(action);
    });
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    if (!(error instanceof Refusal))
      report(new Error(`${gameId} cannot get a new host: ${describeFailure(error)}`, { cause: error }));
  }
}

async function handOverAll(hall: Hall, games: HostedGameRow[], report: Report): Promise<void> {
  for (let first = 0; first < games.length; first += GAMES_PER_COMMIT)
    await Promise.all(games.slice(first, first + GAMES_PER_COMMIT).map((game) => handOver(hall, game, report)));
}

/** The games follow in commits of their own, because a host can have more of them than one batch may lock. */
export async function deletePlayerAndHandOver(
  hall: Hall,
  request: WriteRequest,
  id: string,
  report: Report,
): Promise<Written<null>> {
  const { hosted, ...written } = await deletePlayer(hall, request, id);
  // The player is erased whatever happens now, so the answer must say so. The sweep finishes what is left.
  await handOverAll(hall, hosted, report).catch(report);
  return written;
}

/** For the games that a crash, an outage or an earlier release left without a host. It leaves none waiting. */
export async function sweepHostlessGames(hall: Hall, report: Report): Promise<false> {
  await handOverAll(hall, await listGamesOfErasedHosts(hall.store.reader), report);
  return false;
}
