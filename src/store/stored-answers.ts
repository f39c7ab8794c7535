import type { Db } from "./database.js";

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
