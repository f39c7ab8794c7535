// Who hears of an action: the lists that show its game, the lobby, and the streams.
import type { Action } from "../../rules/action.js";
import type { Batch } from "../../store/commit/batch.js";
import type { ActionNotice } from "../../store/core/notices.js";
import type { GameRow } from "../../store/core/rows.js";
import { memberRows } from "../stored/games.js";

const LOBBY_MS = 60 * 60 * 1000;

/** The events that change which lists show a game, or its invite code. */
const RELISTING = new Set(["created", "joined", "left", "hostChanged", "ended"]);

function noticeOf({ game, events }: Action): ActionNotice {
  const isLeaving = (playerId: string): boolean =>
    events.some((event) => event.type === "left" && "playerId" in event && event.playerId === playerId);
  const audience = new Set([game.hostId, game.hostManagerId ?? game.hostId]);
  for (const { playerId, managerId, status } of game.seats)
    if (status === "seated" || isLeaving(playerId)) audience.add(playerId).add(managerId ?? playerId);
  const { id: gameId, type, version } = game;
  return { gameId, type, after: version - events.length, until: version, audience: [...audience] };
}

export function publicize(batch: Batch, action: Action, row: GameRow): void {
  const { game, events, context } = action;
  if (events.some(({ type }) => RELISTING.has(type))) batch.saveListing(row, memberRows(game));
  // The clock's moves do not keep a deserted game in the lobby.
  if (game.visibility === "public" && (game.status === "ended" || context.callerId !== null)) {
    const expiresMs = game.status === "ended" ? 0 : context.nowMs + LOBBY_MS;
    batch.saveLobbySpot({ gameId: game.id, type: game.type, expiresMs });
  }
  batch.notices.push(noticeOf(action));
}
