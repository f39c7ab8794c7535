// Between a game and its rows. Stored JSON is checked against its schema each time that it is read.
import type { GameEvent } from "../rules/events.js";
import type { GameType } from "../rules/game-type.js";
import type { Game, GameState, Play } from "../rules/game.js";
import type { ActionRow, GameRow, GameStateRow, MemberRow } from "../store/rows.js";

export function parseState<P extends Play>(type: GameType<P>, row: GameStateRow): GameState<P> {
  return type.state.parse(JSON.parse(row.state));
}

export interface NumberedEvent {
  seq: number;
  atMs: number;
  event: GameEvent;
}

export function numbered(events: readonly GameEvent[], lastSeq: number, atMs: number): NumberedEvent[] {
  return events.map((event, index) => ({ seq: lastSeq - events.length + 1 + index, atMs, event }));
}

export function parseEvents(type: GameType, row: ActionRow): NumberedEvent[] {
  return numbered(type.events.parse(JSON.parse(row.events)), row.lastSeq, row.atMs);
}

export function gameRow(state: GameState): GameRow {
  const { id, type, status, visibility, inviteCode, deadlineMs, seats } = state.game;
  const playerIds = seats.map((seat) => seat.playerId).join(" ");
  const accountIds = seats.flatMap((seat) => seat.accountId ?? []).join(" ");
  return { id, type, status, visibility, inviteCode, deadlineMs, playerIds, accountIds, state: JSON.stringify(state) };
}

/** An open game is on the lists of its host and of who sits in it now; an ended one also of who left it. */
export function memberRows({ id: gameId, type, status, visibility, externalId, hostId, seats }: Game): MemberRow[] {
  const sitting = new Set(
    seats
      .filter((seat) => seat.status === "seated" || (status === "ended" && !seat.barred))
      .map((seat) => seat.playerId),
  );
  return [...new Set([hostId, ...sitting])].map((playerId) => ({
    playerId,
    gameId,
    type,
    status,
    visibility,
    externalId,
    hosts: playerId === hostId,
    sits: sitting.has(playerId),
  }));
}
