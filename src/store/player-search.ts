import type { Db } from "./database.js";
import { type PlayerRow, playerRow } from "./rows.js";

/** Oldest first, and without the deleted. */
export async function listPlayersNamed({ prisma }: Db, name: string, take: number): Promise<PlayerRow[]> {
  const players = await prisma.player.findMany({ where: { name, deleted: false }, orderBy: { id: "asc" }, take });
  return players.map(playerRow);
}
