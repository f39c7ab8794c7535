import type { Db } from "../core/database.js";
import { type PageWindow, timeOrNull, type TokenRow, tokenRow } from "../core/rows.js";
import type { Prisma } from "../generated/sqlite/client.js";
import { selectByIds } from "./bulk.js";

function unexpired(nowMs: number): Prisma.TokenWhereInput {
  return { OR: [{ expiresMs: null }, { expiresMs: { gt: nowMs } }] };
}

/** A game token counts against its household's share of that game, and any other against its player. */
export function countTokensLike({ prisma }: Db, token: TokenRow, householdId: string): Promise<number> {
  const { playerId, gameId, createdMs } = token;
  const inHousehold = { OR: [{ id: householdId }, { managerId: householdId }] };
  const alike = gameId === null ? { playerId, gameId } : { gameId, player: inHousehold };
  return prisma.token.count({ where: { ...alike, ...unexpired(createdMs) } });
}

export async function insertToken({ prisma }: Db, token: TokenRow): Promise<void> {
  await prisma.token.createMany({ data: token });
}

export type TokenKey = Pick<TokenRow, "id"> | Pick<TokenRow, "hash">;

export async function findToken(
  { prisma }: Db,
  playerId: string,
  key: TokenKey,
  nowMs: number,
): Promise<TokenRow | undefined> {
  const token = await prisma.token.findFirst({ where: { playerId, ...key, ...unexpired(nowMs) } });
  return token ? tokenRow(token) : undefined;
}

/** Oldest first. */
export async function listTokens(
  { prisma }: Db,
  playerId: string,
  nowMs: number,
  { after, take }: PageWindow<string>,
): Promise<TokenRow[]> {
  const where = { playerId, id: { gt: after }, ...unexpired(nowMs) };
  return (await prisma.token.findMany({ where, orderBy: { id: "asc" }, take })).map(tokenRow);
}

export async function deleteToken({ prisma }: Db, hash: string): Promise<void> {
  await prisma.token.deleteMany({ where: { hash } });
}

export async function deleteTokens({ prisma }: Db, playerId: string, keptHash: string | undefined): Promise<void> {
  await prisma.token.deleteMany({ where: { playerId, hash: { not: keptHash } } });
}

export interface TokenOwner extends Pick<TokenRow, "playerId" | "gameId" | "expiresMs"> {
  /** The token's hash. */
  id: string;
  managerId: string | null;
}

export async function selectTokenOwners(db: Db, hashes: string[]): Promise<TokenOwner[]> {
  const select = `SELECT "hash" AS "id", "playerId", "managerId", "gameId", "expiresMs"
    FROM "Token" JOIN "Player" ON "Player"."id" = "playerId" WHERE "hash"`;
  const rows = await selectByIds<Omit<TokenOwner, "expiresMs"> & { expiresMs: bigint | null }>(db, select, hashes);
  return rows.map(({ id, playerId, managerId, gameId, expiresMs }) => ({
    id,
    playerId,
    managerId,
    gameId,
    expiresMs: timeOrNull(expiresMs),
  }));
}
