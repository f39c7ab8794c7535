// Follows all the games of a player, and of the players that it manages, for one stream.
import type { ActionNotice } from "../../store/core/notices.js";
import { findPlayers } from "../../store/queries/players.js";
import type { PlayerCaller } from "../core/callers.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import type { Update } from "../core/updates.js";
import { mayRead } from "../games/access.js";
import { loadEvents, loadGame } from "../games/reading.js";
import { Inbox, MISSED } from "./inbox.js";

/** More than a household can have waiting in the commit queue. */
const MAX_WAITING_ACTIONS = 5000;

async function concernsGroup(
  hall: Hall,
  managerId: string,
  group: string,
  { audience }: ActionNotice,
): Promise<boolean> {
  const players = await findPlayers(hall.store.reader, audience);
  return players.some((player) => player.managerId === managerId && player.group === group);
}

async function readAction(
  hall: Hall,
  caller: PlayerCaller,
  group: string | undefined,
  notice: ActionNotice,
): Promise<Update | undefined> {
  if (group !== undefined && !(await concernsGroup(hall, caller.playerId, group, notice))) return undefined;
  const type = typeNamed(hall, notice.type);
  const named = await loadGame(hall, type, notice.gameId);
  if (!named || !mayRead({ caller }, named.game)) return undefined;
  return { ...named, events: await loadEvents(hall, type, notice.gameId, notice.after, notice.until) };
}

/** Yields each action from now on. It ends where it may have lost one, so that its reader knows to catch up. */
export async function* followAll(
  hall: Hall,
  caller: PlayerCaller,
  group: string | undefined,
  stop: AbortSignal,
): AsyncGenerator<Update> {
  const inbox = new Inbox<ActionNotice>(hall, caller, MAX_WAITING_ACTIONS, stop);
  const unsubscribe = hall.feed.subscribeToPlayer(caller.playerId, inbox);
  try {
    for await (const notice of inbox) {
      if (notice === MISSED) return;
      const update = await inTurn(hall, caller, () => readAction(hall, caller, group, notice));
      if (update) yield update;
    }
  } finally {
    unsubscribe();
  }
}
