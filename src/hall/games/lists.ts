// Pages of games: a player's, a manager's, and the lobby.
import { setImmediate } from "node:timers/promises";
import type { GameType } from "../../rules/game-type.js";
import type { Game } from "../../rules/game.js";
import type { Db } from "../../store/core/database.js";
import type { PageWindow } from "../../store/core/rows.js";
import { selectStateBytes } from "../../store/queries/games.js";
import { listGameIds, listLobbyGameIds, listMemberGameIds, type MemberFilter } from "../../store/queries/listings.js";
import { type Caller, type PlayerCaller, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import type { NamedGame } from "../core/updates.js";
import { ownPlayer } from "../players/households.js";
import { parseState } from "../stored/games.js";
import { mayRead } from "./access.js";
import { loadRows } from "./reading.js";

type GameFilter = Partial<Pick<Game, "status" | "visibility">> & {
  scope?: "managed" | undefined;
  group?: string | undefined;
  playerId?: string | undefined;
  externalId?: string | undefined;
};

const GAMES = new Cursor("games", Id);

async function membersMeant(
  db: Db,
  caller: PlayerCaller,
  { scope, group, playerId }: GameFilter,
): Promise<MemberFilter> {
  const managerId = caller.playerId;
  const among = group === undefined ? undefined : { managerId, group };
  if (playerId !== undefined) return { among, playerId: (await ownPlayer(db, caller, playerId)).id, sits: true };
  if (among) return { among };
  return scope === "managed" ? { managerId } : { playerId: caller.playerId };
}

async function gameIdQuery(
  hall: Hall,
  type: GameType,
  caller: Caller,
  filter: GameFilter,
): Promise<(window: PageWindow<string>) => Promise<string[]>> {
  const db = hall.store.reader;
  const { status, visibility, externalId, scope, group, playerId } = filter;
  if (visibility === "public" && (externalId ?? scope ?? group ?? playerId) === undefined) {
    if (status === "ended") return (window) => listGameIds(db, { type: type.id, visibility, status }, window);
    return (window) => listLobbyGameIds(db, type.id, hall.now(), window);
  }
  const member = await membersMeant(db, requirePlayer(caller), filter);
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
