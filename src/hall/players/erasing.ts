import { Refusal } from "../../rules/refusal.js";
import type { Batch } from "../../store/commit/batch.js";
import type { Db } from "../../store/core/database.js";
import type { HostedGameRow } from "../../store/core/rows.js";
import { erasePlayers, findPlayerInPlay, listGamesHostedBy, listManagedIds } from "../../store/queries/players.js";
import type { PlayerCaller } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import { EMPTY_CODEC, write, type WriteRequest, type Written } from "../core/writes.js";
import { householdNeeds, ownPlayer, resolvePlayerId } from "./households.js";
import { ERASED_NAME } from "./names.js";

const PLAYERS_PER_COMMIT = 500;

async function requireOutOfPlay(db: Db, ids: string[]): Promise<void> {
  const id = await findPlayerInPlay(db, ids);
  if (id === undefined) return;
  throw new Refusal(
    "player-seated",
    `${id} sits in an open game or has coins in play. Leave or end those games first.`,
    { id },
  );
}

/** Returns the open games that this leaves without a host. */
async function erase(batch: Batch, ids: string[], managerId: string | null): Promise<HostedGameRow[]> {
  const db = await batch.forReading();
  await requireOutOfPlay(db, ids);
  const hosted = await listGamesHostedBy(db, ids);
  await erasePlayers(await batch.forWriting(), ids, managerId, ERASED_NAME);
  await batch.names.reload();
  return hosted;
}

/** How many commits a manager's players fill. It checks them all, so that a refusal comes before anything is erased. */
async function countFullCommits(hall: Hall, caller: PlayerCaller): Promise<number> {
  const db = hall.store.reader;
  const check = async (after: string | undefined): Promise<string | undefined> => {
    const ids = await listManagedIds(db, caller.playerId, { after, take: PLAYERS_PER_COMMIT });
    // Fewer than fill one commit are checked in that commit.
    if (ids.length === PLAYERS_PER_COMMIT || after !== undefined) await requireOutOfPlay(db, [caller.playerId, ...ids]);
    return ids[PLAYERS_PER_COMMIT - 1];
  };
  let after: string | undefined;
  for (let commits = 0; ; commits++) {
    after = await inTurn(hall, caller, check.bind(undefined, after));
    if (after === undefined) return commits;
  }
}

/** Erasing thousands in one commit would hold up everyone else. The manager goes last, so it can ask again after a failure. */
async function eraseMostManaged(hall: Hall, caller: PlayerCaller, hosted: HostedGameRow[][]): Promise<void> {
  for (let left = await countFullCommits(hall, caller); left > 0; left--) {
    await write(hall, { caller }, householdNeeds(caller), EMPTY_CODEC, async (batch) => {
      const ids = await listManagedIds(await batch.forReading(), caller.playerId, { take: PLAYERS_PER_COMMIT });
      hosted[left] = await erase(batch, ids, caller.playerId);
      return null;
    });
  }
}

/** `hosted` lists the open games that this leaves without a host. */
export async function deletePlayer(
  hall: Hall,
  request: WriteRequest,
  id: string,
): Promise<Written<null> & { hosted: HostedGameRow[] }> {
  const { caller } = request;
  const needs = householdNeeds(caller);
  /** By commit, because one can run twice. */
  const hosted: HostedGameRow[][] = [];
  try {
    if (caller.kind === "player" && resolvePlayerId(caller, id) === caller.playerId)
      await eraseMostManaged(hall, caller, hosted);
    const written = await write(hall, request, needs, EMPTY_CODEC, async (batch) => {
      const db = await batch.forReading();
      const player = await ownPlayer(db, caller, id);
      hosted[0] = await erase(batch, [player.id, ...(await listManagedIds(db, player.id, {}))], player.managerId);
      if (needs.householdId !== undefined) batch.announced.add(needs.householdId);
      return null;
    });
    return { ...written, hosted: hosted.flat() };
  } finally {
    if (hosted.length > 0) {
      hall.feed.tokensRevoked(needs.householdId);
      hall.store.scrub();
    }
  }
}
