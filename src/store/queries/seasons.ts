import type { Db } from "../core/database.js";
import { type PageWindow, type SeasonRow, seasonRow } from "../core/rows.js";

export async function findSeason({ prisma }: Db, id: string): Promise<SeasonRow | undefined> {
  const season = await prisma.season.findUnique({ where: { id } });
  return season ? seasonRow(season) : undefined;
}

/** Newest first. */
export async function listSeasons(
  { prisma }: Db,
  filter: { board: string; group: string | undefined },
  { after, take }: PageWindow<string>,
): Promise<SeasonRow[]> {
  const where = { ...filter, id: { lt: after } };
  return (await prisma.season.findMany({ where, orderBy: { id: "desc" }, take })).map(seasonRow);
}

export function countSeasons({ prisma }: Db, board: string): Promise<number> {
  return prisma.season.count({ where: { board } });
}

export function countOtherOpenSeasons(
  { prisma }: Db,
  { board, group }: Pick<SeasonRow, "board" | "group">,
): Promise<number> {
  return prisma.season.count({ where: { board, group: { not: group }, endedMs: null } });
}

/** Ends the one that matches, if it is open. */
export async function endOpenSeason(
  { prisma }: Db,
  which: Pick<SeasonRow, "id"> | Pick<SeasonRow, "board" | "group">,
  endedMs: number,
): Promise<void> {
  await prisma.season.updateMany({ where: { ...which, endedMs: null }, data: { endedMs } });
}

/** False if its group has an open season already. */
export async function insertSeason({ prisma }: Db, { id, board, group, name, startedMs }: SeasonRow): Promise<boolean> {
  const inserted = await prisma.$executeRaw`
    INSERT INTO "Season" ("id", "board", "group", "name", "startedMs")
    VALUES (${id}, ${board}, ${group}, ${name}, ${BigInt(startedMs)}) ON CONFLICT DO NOTHING`;
  return inserted > 0;
}
