// Statements that mean nothing, to learn whether the database works.
import type { Db } from "../core/database.js";
import { Prisma } from "../generated/sqlite/client.js";

export async function writeProbe({ prisma }: Db, nowMs: number): Promise<void> {
  const id = "probe";
  await prisma.storedAnswer.upsert({
    where: { id },
    create: { id, fingerprint: "", expiresMs: nowMs, answer: new Uint8Array() },
    update: { expiresMs: nowMs },
  });
}

/** Asks each table for the columns that this release expects of it. */
export async function readProbe({ prisma }: Db): Promise<void> {
  const { ModelName, raw, ...exported } = Prisma;
  for (const table of Object.values(ModelName)) {
    const columns = Object.keys(exported[`${table}ScalarFieldEnum`]).map((column) => `"${column}"`);
    await prisma.$queryRaw`SELECT ${raw(columns.join(", "))} FROM ${raw(`"${table}"`)} LIMIT 0`;
  }
  await prisma.storedAnswer.findUnique({ where: { id: "probe" } });
}
