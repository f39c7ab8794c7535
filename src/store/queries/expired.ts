// Rows that are kept only until their `expiresMs`. Readers check that time too, so deleting them can wait.
import type { Db } from "../core/database.js";
import { Prisma } from "../generated/sqlite/client.js";

const { sql, raw, join } = Prisma;

/** Each table, with its primary key. */
const EXPIRING = Object.entries({
  StoredAnswer: '"id"',
  FormerName: '"playerId", "revision"',
  Token: '"hash"',
  LobbySpot: '"gameId"',
} satisfies Partial<Record<Prisma.ModelName, string>>);

function expiredIn(table: string, nowMs: number): Prisma.Sql {
  return sql`FROM ${raw(`"${table}"`)} WHERE "expiresMs" <= ${BigInt(nowMs)}`;
}

export async function hasExpired({ prisma }: Db, nowMs: number): Promise<boolean> {
  const checks = EXPIRING.map(([table]) => sql`EXISTS (SELECT 1 ${expiredIn(table, nowMs)})`);
  return (await prisma.$queryRaw<object[]>`SELECT 1 AS "found" WHERE ${join(checks, " OR ")}`).length > 0;
}

/** Deletes up to `take` rows of each table. */
export async function deleteExpired({ prisma }: Db, nowMs: number, take: number): Promise<void> {
  for (const [table, key] of EXPIRING) {
    const expired = expiredIn(table, nowMs);
    // The time is checked twice, because another server can renew a row while this waits for its lock.
    await prisma.$executeRaw`
      DELETE ${expired} AND (${raw(key)}) IN (SELECT ${raw(key)} ${expired} ORDER BY "expiresMs" LIMIT ${take})`;
  }
}
