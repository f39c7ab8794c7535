// A season is one more key on the stats. Starting or ending one changes only its own row.
import { z } from "zod";
import { Refusal } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import { PUBLIC_BOARD, type SeasonRow } from "../../store/core/rows.js";
import { findPlayer } from "../../store/queries/players.js";
import {
  countOtherOpenSeasons,
  endOpenSeason,
  findSeason,
  insertSeason,
  listSeasons,
} from "../../store/queries/seasons.js";
import { type Caller, notFound, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id, newId } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { storedWhole, write, type WriteRequest, type Written } from "../core/writes.js";

const MAX_OPEN_SEASONS = 10_000;

/** The `group` of a season that covers all of its board. */
export const EVERY_GROUP = "";

export type Season = SeasonRow;

export const Scope = z.enum(["all", "managed"]);
export type Scope = z.infer<typeof Scope>;

const SEASON_CODEC = storedWhole(
  "season",
  z.object({
    id: z.string(),
    board: z.string(),
    group: z.string(),
    name: z.string(),
    startedMs: z.int(),
    endedMs: z.int().nullable(),
  }),
);

export function scopeOf({ board }: Pick<Season, "board">): Scope {
  return board === PUBLIC_BOARD ? "all" : "managed";
}

export function boardIn(scope: Scope, caller: Caller): string {
  return scope === "all" ? PUBLIC_BOARD : requirePlayer(caller).playerId;
}

/** The board whose seasons the caller starts and ends. */
function ownBoard(caller: Caller): string {
  return boardIn(caller.kind === "operator" ? "all" : "managed", caller);
}

export function startSeason(
  hall: Hall,
  request: WriteRequest,
  wanted: { name: string; group?: string | null | undefined },
): Promise<Written<Season>> {
  const { caller } = request;
  if (caller.kind === "player" && caller.managerId !== null)
    throw new Refusal("forbidden", "A managed player's seasons are started by its manager.");
  const place = { board: ownBoard(caller), group: wanted.group ?? EVERY_GROUP };
  const householdId = caller.kind === "player" ? caller.playerId : undefined;

  return write(hall, request, { householdId }, SEASON_CODEC, async (batch) => {
    const db = await batch.forReading();
    if (householdId !== undefined && (await findPlayer(db, householdId))?.deleted) throw notFound("player");
    if ((await countOtherOpenSeasons(db, place)) >= MAX_OPEN_SEASONS) {
      throw new Refusal("limit-exceeded", `At most ${MAX_OPEN_SEASONS} of your seasons are open at once. End some.`, {
        max: MAX_OPEN_SEASONS,
      });
    }
    let season: Season;
    // The operator has no household to lock, so another server can get its own season in first. That one ends too.
    do {
      season = { id: newId("sea"), ...place, name: wanted.name, startedMs: hall.now(), endedMs: null };
      await endOpenSeason(await batch.forWriting(), place, season.startedMs);
    } while (!(await insertSeason(db, season)));
    await batch.players.reload();
    return season;
  });
}

/** One of the caller's own, or of the operator's. */
export async function readSeason(hall: Hall, caller: Caller, id: string, db: Db = hall.store.reader): Promise<Season> {
  const season = await findSeason(db, id);
  if (season && [PUBLIC_BOARD, ownBoard(caller)].includes(season.board)) return season;
  throw notFound("season");
}

/** Ending it again changes nothing. */
export function endSeason(hall: Hall, request: WriteRequest, id: string): Promise<Written<Season>> {
  const { caller } = request;
  return write(hall, request, {}, SEASON_CODEC, async (batch) => {
    const db = await batch.forReading();
    if ((await readSeason(hall, caller, id, db)).board !== ownBoard(caller))
      throw new Refusal("forbidden", "Only the operator can end a season of the public leaderboards.");
    await endOpenSeason(await batch.forWriting(), { id }, hall.now());
    await batch.players.reload();
    return readSeason(hall, caller, id, db);
  });
}

const SEASONS = new Cursor("seasons", Id);

/** With neither a scope nor a group: the caller's own and the operator's. */
export function pageOfSeasons(
  hall: Hall,
  caller: Caller,
  { scope, group, ...paging }: Paging & { scope?: Scope | undefined; group?: string | undefined },
): Promise<Page<Season>> {
  const boards = new Set([scope === undefined ? ownBoard(caller) : boardIn(scope, caller)]);
  if (scope === undefined && group === undefined) boards.add(PUBLIC_BOARD);
  return SEASONS.page(
    paging,
    async (window) => {
      const lists = await Promise.all(
        [...boards].map((board) => listSeasons(hall.store.reader, { board, group }, window)),
      );
      return lists.flat().toSorted((a, b) => (a.id < b.id ? 1 : -1));
    },
    ({ id }) => id,
  );
}
