// Statements that mean nothing, to learn whether the database works.
import { randomUUID } from "node:crypto";
import type { Db } from "../core/database.js";
import { Prisma } from "../generated/sqlite/client.js";

export async function writeProbe({ prisma }: Db): Promise<void> {
  const id = randomUUID();
  await prisma.storedAnswer.createMany({ data: { id, fingerprint: "", expiresMs: 0, answer: new Uint8Array() } });
  await prisma.storedAnswer.deleteMany({ where: { id } });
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
