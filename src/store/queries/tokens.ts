import type { Db } from "../core/database.js";
import type { TokenRow } from "../core/rows.js";
import { selectByIds } from "./bulk.js";

/** A game token counts against its household's share of that game, and any other against its player. */
export function countTokensLike({ prisma }: Db, { playerId, gameId }: TokenRow, householdId: string): Promise<number> {
  const inHousehold = { OR: [{ id: householdId }, { managerId: householdId }] };
  return prisma.token.count({ where: gameId === null ? { playerId, gameId } : { gameId, player: inHousehold } });
}

export async function insertToken({ prisma }: Db, token: TokenRow): Promise<void> {
  await prisma.token.createMany({ data: token });
}

export async function deleteTokens({ prisma }: Db, playerId: string, keptHash: string | undefined): Promise<void> {
  await prisma.token.deleteMany({ where: { playerId, hash: { not: keptHash } } });
}

export interface TokenOwner {
  /** The token's hash. */
  id: string;
  playerId: string;
  managerId: string | null;
  gameId: string | null;
}

export function selectTokenOwners(db: Db, hashes: string[]): Promise<TokenOwner[]> {
  const select =
    'SELECT "hash" AS "id", "playerId", "managerId", "gameId" FROM "Token" JOIN "Player" ON "Player"."id" = "playerId" WHERE "hash"';
  return selectByIds(db, select, hashes);
}
