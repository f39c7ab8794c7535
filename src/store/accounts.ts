import type { Db } from "./database.js";
import { type AccountRow, accountRow, type EntryRow, entryRow, type Window } from "./rows.js";

export async function insertAccounts({ prisma }: Db, accounts: AccountRow[]): Promise<void> {
  await prisma.account.createMany({ data: accounts });
}

export function countAccounts({ prisma }: Db, playerId: string): Promise<number> {
  return prisma.account.count({ where: { playerId } });
}

/** Oldest first. Without a player, everyone's. */
export async function listAccounts(
  { prisma }: Db,
  playerId: string | undefined,
  { after, take }: Window<string>,
): Promise<AccountRow[]> {
  return (await prisma.account.findMany({ where: { playerId, id: { gt: after } }, orderBy: { id: "asc" }, take })).map(
    accountRow,
  );
}

/** Newest first. */
export async function listEntries(
  { prisma }: Db,
  accountId: string,
  { after, take }: Window<number>,
): Promise<EntryRow[]> {
  return (
    await prisma.entry.findMany({ where: { accountId, seq: { lt: after } }, orderBy: { seq: "desc" }, take })
  ).map(entryRow);
}
