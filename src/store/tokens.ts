import type { Db } from "./database.js";
import type { TokenRow } from "./rows.js";

/** A game's tokens count against the game, and the others against their player. */
export function countTokensLike({ prisma }: Db, { playerId, gameId }: TokenRow): Promise<number> {
  return prisma.token.count({ where: gameId === null ? { playerId, gameId } : { gameId } });
}

export async function insertToken({ prisma }: Db, token: TokenRow): Promise<void> {
  await prisma.token.createMany({ data: token });
}

export async function deleteTokens({ prisma }: Db, playerId: string, keptHash: string | undefined): Promise<void> {
  await prisma.token.deleteMany({ where: { playerId, hash: { not: keptHash } } });
}
