// Reading a game, and its events.
import { z } from "zod";
import { onlyOwnSeat } from "../../rules/action.js";
import type { GameType } from "../../rules/game-type.js";
import { type Game, type Play, seatOf } from "../../rules/game.js";
import type { Db } from "../../store/core/database.js";
import { type AccountRow, type GameStateRow, idsIn } from "../../store/core/rows.js";
import { selectAccounts } from "../../store/queries/accounts.js";
import { listActions, selectGames } from "../../store/queries/games.js";
import { findGameIdByInvite } from "../../store/queries/listings.js";
import { type Caller, notFound, requirePlayer, resolvePlayerId } from "../core/callers.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { Cursor, type Paging } from "../core/pagination.js";
import type { NamedGame, Names, Update } from "../core/updates.js";
import { loadNames } from "../players/names.js";
import { type NumberedEvent, parseAction, parseState } from "../stored/games.js";
import { mayRead, type Reader, requireAtTable, sitsAtTable } from "./access.js";

/** The rows of this type among some ids, in the order of the ids, with the names of their players. */
export async function loadRows(db: Db, type: GameType, ids: string[]): Promise<{ rows: GameStateRow[]; names: Names }> {
  const found = new Map((await selectGames(db, ids)).map((row) => [row.id, row]));
  const rows = ids.flatMap((id) => found.get(id) ?? []).filter((row) => row.type === type.id);
  const playerIds = rows.flatMap((row) => idsIn(row.playerIds));
  return { rows, names: await loadNames(db, playerIds) };
}

export async function loadGame<P extends Play>(
  { store }: Pick<Hall, "store">,
  type: GameType<P>,
  id: string,
): Promise<NamedGame<P> | undefined> {
  const { rows, names } = await loadRows(store.reader, type, [id]);
  return rows[0] && { game: parseState(type, rows[0]).game, names };
}

export async function readGame<P extends Play>(
  hall: Hall,
  type: GameType<P>,
  reader: Reader,
  id: string,
): Promise<NamedGame<P>> {
  const named = await loadGame(hall, type, id);
  if (!named || !mayRead(reader, named.game)) throw notFound("game");
  return named;
}

/** A game, with the account of the one seat that the caller means. */
export async function readSeat<P extends Play>(
  hall: Hall,
  type: GameType<P>,
  caller: Caller,
  gameId: string,
  playerId: string | undefined,
): Promise<{ game: Game<P>; account: AccountRow }> {
  const { game } = await readGame(hall, type, { caller }, gameId);
  requireAtTable(caller, game);
  const seat = onlyOwnSeat(game, {
    callerId: requirePlayer(caller).playerId,
    playerId: playerId === undefined ? undefined : resolvePlayerId(caller, playerId),
  });
  const [account] = await selectAccounts(hall.store.reader, seat.accountId === null ? [] : [seat.accountId]);
  if (!account) throw notFound("account");
  return { game, account };
}

export async function readInvite(hall: Hall, code: string): Promise<Game> {
  const id = await findGameIdByInvite(hall.store.reader, code.toUpperCase());
  const [row] = await selectGames(hall.store.reader, id === undefined ? [] : [id]);
  if (!row) throw notFound("invite code");
  return parseState(typeNamed(hall, row.type), row).game;
}

/** The events from `after` + 1 to `until`, which the game must have reached. */
export async function loadEvents(
  { store }: Pick<Hall, "store">,
  type: GameType,
  gameId: string,
  after: number,
  until: number,
): Promise<NumberedEvent[]> {
  if (until <= after) return [];
  const actions = await listActions(store.reader, gameId, after, until);
  return actions.flatMap((action) => parseAction(type, action).events).filter(({ seq }) => seq > after && seq <= until);
}

const EVENTS = new Cursor("events", z.int().min(0));

export async function pageOfEvents(
  hall: Hall,
  type: GameType,
  reader: Reader,
  gameId: string,
  query: Paging & { after: number },
): Promise<Update & { nextCursor: string | null }> {
  const after = EVENTS.read(query.cursor) ?? query.after;
  const { game, names } = await readGame(hall, type, reader, gameId);
  const until = Math.min(game.version, after + query.limit);
  return {
    game,
    names,
    events: await loadEvents(hall, type, gameId, after, until),
    nextCursor: until < game.version ? EVENTS.write(until) : null,
  };
}

/** The account of the reader's own seat, if it has one. */
export async function ownAccountIn(hall: Hall, caller: Caller, game: Game): Promise<AccountRow | null> {
  const seat = caller.kind === "player" && sitsAtTable(caller, game) ? seatOf(game, caller.playerId) : undefined;
  const [account] = await selectAccounts(hall.store.reader, seat?.accountId ? [seat.accountId] : []);
  return account ?? null;
}
