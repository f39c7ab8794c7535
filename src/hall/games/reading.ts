// Reading games, their lists and their events.
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { onlyOwnSeat } from "../../rules/action.js";
import type { GameType } from "../../rules/game-type.js";
import { type Game, type Play, seatOf } from "../../rules/game.js";
import type { Db } from "../../store/core/database.js";
import { type AccountRow, type GameStateRow, idsIn, type PageWindow } from "../../store/core/rows.js";
import { selectAccounts } from "../../store/queries/accounts.js";
import {
  findGameIdByInvite,
  listActions,
  listGameIds,
  listMemberGameIds,
  selectGames,
  selectStateBytes,
} from "../../store/queries/games.js";
import { type Caller, notFound, requirePlayer } from "../core/callers.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import type { NamedGame, Names, Update } from "../core/updates.js";
import { ownPlayer, resolvePlayerId } from "../players/households.js";
import { loadNames } from "../players/names.js";
import { type NumberedEvent, parseEvents, parseState } from "../stored/games.js";
import { mayRead, type Reader, requireAtTable, sitsAtTable } from "./access.js";

/** The rows of this type among some ids, in the order of the ids, with the names of their players. */
async function loadRows(db: Db, type: GameType, ids: string[]): Promise<{ rows: GameStateRow[]; names: Names }> {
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

export type GameFilter = Partial<Pick<Game, "status" | "visibility">> & {
  playerId?: string | undefined;
  externalId?: string | undefined;
};

const GAMES = new Cursor("games", Id);

async function gameIdQuery(
  hall: Hall,
  type: GameType,
  caller: Caller,
  filter: GameFilter,
): Promise<(window: PageWindow<string>) => Promise<string[]>> {
  const db = hall.store.reader;
  const { status, visibility, playerId, externalId } = filter;
  if (visibility === "public" && playerId === undefined && externalId === undefined) {
    return (window) => listGameIds(db, { type: type.id, visibility, status: status ?? "open" }, window);
  }
  const member =
    playerId === undefined
      ? { playerId: requirePlayer(caller).playerId }
      : { playerId: (await ownPlayer(db, requirePlayer(caller), playerId)).id, sits: true };
  return (window) => listMemberGameIds(db, { ...member, type: type.id, status, visibility, externalId }, window);
}

/** Enough for 500 ordinary games, or for two tables that are full of bets. */
const PAGE_STATE_BYTES = 520_000;

/** Ends a page early where its games grow large. */
async function cutToSize(db: Db, page: Page<string>): Promise<Page<string>> {
  const sizes = await selectStateBytes(db, page.data);
  let bytes = 0;
  const count = page.data.findIndex((id, index) => (bytes += sizes.get(id) ?? 0) > PAGE_STATE_BYTES && index > 0);
  const last = page.data[count - 1];
  return last === undefined ? page : { data: page.data.slice(0, count), nextCursor: GAMES.write(last) };
}

/** A game that cannot be read or shown is left out, and `skipped` hears of it. */
export async function pageOfGames<Shown>(
  hall: Hall,
  type: GameType,
  caller: Caller,
  query: Paging & GameFilter,
  { show, skipped }: { show: (named: NamedGame) => Shown; skipped: (gameId: string, error: unknown) => void },
): Promise<Page<Shown>> {
  const page = await GAMES.page(query, await gameIdQuery(hall, type, caller, query), (id) => id);
  const { data: ids, nextCursor } = await cutToSize(hall.store.reader, page);
  const { rows, names } = await loadRows(hall.store.reader, type, ids);
  const data: Shown[] = [];
  for (const row of rows) {
    try {
      const { game } = parseState(type, row);
      // The caller may have been removed from a game since the list was read.
      if (mayRead({ caller }, game)) data.push(show({ game, names }));
    } catch (error) {
      skipped(row.id, error);
    }
  }
  if (data.length > 0 || nextCursor === null) return { data, nextCursor };
  // An empty page would look like an empty list.
  await setImmediate();
  return pageOfGames(hall, type, caller, { ...query, cursor: nextCursor }, { show, skipped });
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
  return actions.flatMap((action) => parseEvents(type, action)).filter(({ seq }) => seq > after && seq <= until);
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
