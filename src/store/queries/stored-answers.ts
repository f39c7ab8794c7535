import type { Db } from "../core/database.js";
import type { StoredAnswerRow } from "../core/rows.js";
import type { StoredAnswer } from "../generated/sqlite/client.js";
import { bulkInsert, selectByIds } from "./bulk.js";

export async function deleteStoredAnswer({ prisma }: Db, id: string): Promise<void> {
  await prisma.storedAnswer.deleteMany({ where: { id } });
}

export async function hasExpired({ prisma }: Db, nowMs: number): Promise<boolean> {
  const expired = {
    where: { expiresMs: { lte: nowMs } },
    select: { expiresMs: true },
    orderBy: { expiresMs: "asc" },
  } as const;
  return ((await prisma.storedAnswer.findFirst(expired)) ?? (await prisma.formerName.findFirst(expired))) !== null;
}

/** Deletes up to `take` expired answers, and as many of the former names that only they needed. */
export async function deleteExpired({ prisma }: Db, nowMs: number, take: number): Promise<void> {
  await prisma.$executeRaw`
    DELETE FROM "StoredAnswer" WHERE "id" IN (
      SELECT "id" FROM "StoredAnswer" WHERE "expiresMs" <= ${BigInt(nowMs)} ORDER BY "expiresMs" LIMIT ${take})`;
  await prisma.$executeRaw`
    DELETE FROM "FormerName" WHERE ("playerId", "revision") IN (
      SELECT "playerId", "revision" FROM "FormerName" WHERE "expiresMs" <= ${BigInt(nowMs)} ORDER BY "expiresMs" LIMIT ${take})`;
}

export async function selectStoredAnswers(db: Db, ids: string[]): Promise<StoredAnswerRow[]> {
  const rows = await selectByIds<StoredAnswer>(db, 'SELECT * FROM "StoredAnswer" WHERE "id"', ids);
  return rows.map((row) => ({ ...row, expiresMs: Number(row.expiresMs) }));
}

export const insertStoredAnswers = bulkInsert<StoredAnswerRow>("StoredAnswer", {
  id: "TEXT",
  fingerprint: "TEXT",
  expiresMs: "BIGINT",
  answer: "BYTES",
});
