// Between a game and its rows.
import type { Action } from "../../rules/action.js";
import type { CountedSeasons, GameEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import type { Game, GameState, Play } from "../../rules/game.js";
import { Unreadable } from "../../store/core/failures.js";
import type { ActionRow, GameRow, GameStateRow, MemberRow } from "../../store/core/rows.js";
import { readDocument, writeDocument } from "./documents.js";

export function parseState<P extends Play>(type: GameType<P>, row: GameStateRow): GameState<P> {
  const state = readDocument("state", type.state, row.state, row.id, "its state is");
  // Saving it would overwrite that other game.
  if (state.game.id !== row.id || state.game.type !== type.id)
    throw new Unreadable(row.id, "its state is another game's");
  return state;
}

export interface NumberedEvent {
  seq: number;
  atMs: number;
  event: GameEvent;
}

export function numbered(events: readonly GameEvent[], lastSeq: number, atMs: number): NumberedEvent[] {
  return events.map((event, index) => ({ seq: lastSeq - events.length + 1 + index, atMs, event }));
}

export function parseAction(
  type: GameType,
  row: ActionRow,
): { events: NumberedEvent[]; seasons: CountedSeasons | undefined } {
  const { gameId, lastSeq, atMs } = row;
  const { events, seasons } = readDocument(
    "events",
    type.events,
    row.events,
    gameId,
    `the events stored at seq ${lastSeq} are`,
  );
  return { events: numbered(events, lastSeq, atMs), seasons };
}

export function actionRow({ type, game, events, context }: Action, seasons: CountedSeasons | undefined): ActionRow {
  const stored = events.map((event) => type.storedEvent?.(event) ?? event);
  return {
    gameId: game.id,
    lastSeq: game.version,
    atMs: context.nowMs,
    events: writeDocument({ events: stored, seasons }),
  };
}

export function gameRow(state: GameState): GameRow {
  const { id, type, status, visibility, inviteCode, deadlineMs, seats } = state.game;
  const playerIds = seats.map((seat) => seat.playerId).join(" ");
  const accountIds = seats
    .map((seat) => seat.accountId)
    .filter((accountId) => accountId !== null)
    .join(" ");
  return { id, type, status, visibility, inviteCode, deadlineMs, playerIds, accountIds, state: writeDocument(state) };
}

/** An open game is on the lists of its host and of who sits in it now; an ended one also of who left it. */
export function memberRows(game: Game): MemberRow[] {
  const { id: gameId, type, status, visibility, externalId, hostId } = game;
  const sitting = new Map(
    game.seats
      .filter((seat) => seat.status === "seated" || (status === "ended" && !seat.barred))
      .map((seat) => [seat.playerId, seat.managerId]),
  );
  return [...new Map([[hostId, game.hostManagerId], ...sitting])].map(([playerId, managerId]) => ({
    playerId,
    managerId,
    gameId,
    type,
    status,
    visibility,
    externalId,
    hosts: playerId === hostId,
    sits: sitting.has(playerId),
  }));
}
