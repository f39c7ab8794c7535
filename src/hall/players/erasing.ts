import { Refusal } from "../../rules/refusal.js";
import type { Batch } from "../../store/commit/batch.js";
import type { Db } from "../../store/core/database.js";
import type { HostedGameRow } from "../../store/core/rows.js";
import { erasePlayers, findPlayerInPlay, listGamesHostedBy, listManagedIds } from "../../store/queries/players.js";
import { countSeasons } from "../../store/queries/seasons.js";
import { type Caller, requirePlayer, resolvePlayerId } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import { EMPTY_CODEC, write, type WriteRequest, type Written } from "../core/writes.js";
import { householdToLock, playerVisibleTo } from "./households.js";
import { ERASED_NAME } from "./names.js";

/** 500, or fewer where each can have scores in many seasons. */
async function playersPerCommit(db: Db, managerId: string): Promise<number> {
  return Math.ceil(5000 / (10 + (await countSeasons(db, managerId))));
}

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
async function erase(batch: Batch, householdId: string, ids: string[]): Promise<HostedGameRow[]> {
  const db = await batch.forReading();
  await requireOutOfPlay(db, ids);
  const hosted = await listGamesHostedBy(db, ids);
  await erasePlayers(await batch.forWriting(), ids, ids.includes(householdId) ? null : householdId, ERASED_NAME);
  await batch.players.reload(ids);
  batch.notices.push({ householdId });
  return hosted;
}

/** How many commits a manager's players fill. It checks them all, so that a refusal comes before anything is erased. */
async function countFullCommits(hall: Hall, caller: Caller, managerId: string, take: number): Promise<number> {
  const db = hall.store.reader;
  const check = async (after: string | undefined): Promise<string | undefined> => {
    const ids = await listManagedIds(db, managerId, { after, take });
    // Fewer than fill one commit are checked in that commit.
    if (ids.length === take || after !== undefined) await requireOutOfPlay(db, [managerId, ...ids]);
    return ids[take - 1];
  };
  let after: string | undefined;
  for (let commits = 0; ; commits++) {
    after = await inTurn(hall, caller, check.bind(undefined, after));
    if (after === undefined) return commits;
  }
}

/** Erasing thousands in one commit would hold up everyone else. The manager goes last, so it can ask again after a failure. */
async function eraseMostManaged(
  hall: Hall,
  caller: Caller,
  managerId: string,
  hosted: HostedGameRow[][],
): Promise<void> {
  const take = await playersPerCommit(hall.store.reader, managerId);
  for (let left = await countFullCommits(hall, caller, managerId, take); left > 0; left--) {
    await write(hall, { caller }, { householdId: managerId }, EMPTY_CODEC, async (batch) => {
      const ids = await listManagedIds(await batch.forReading(), managerId, { take });
      hosted[left] = await erase(batch, managerId, ids);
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
  const householdId = await householdToLock(hall, caller, id);
  // A managed player can name its manager, but may not erase it.
  const erasesHousehold =
    resolvePlayerId(caller, id) === householdId &&
    (caller.kind === "operator" || requirePlayer(caller).managerId === null);
  /** By commit, because one can run twice. */
  const hosted: HostedGameRow[][] = [];
  try {
    if (erasesHousehold) await eraseMostManaged(hall, caller, householdId, hosted);
    const written = await write(hall, request, { householdId }, EMPTY_CODEC, async (batch) => {
      const db = await batch.forReading();
      const player = await playerVisibleTo(db, caller, id);
      hosted[0] = await erase(batch, householdId, [player.id, ...(await listManagedIds(db, player.id, {}))]);
      return null;
    });
    return { ...written, hosted: hosted.flat() };
  } finally {
    if (hosted.length > 0) hall.store.scrub();
  }
}
