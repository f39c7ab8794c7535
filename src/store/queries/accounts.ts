import type { Db } from "../core/database.js";
import { type AccountRow, accountRow, type EntryRow, entryRow, type PageWindow } from "../core/rows.js";
import type { Account } from "../generated/sqlite/client.js";
import { bulkInsert, selectByIds, bulkUpdate } from "./bulk.js";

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
  { after, take }: PageWindow<string>,
): Promise<AccountRow[]> {
  return (await prisma.account.findMany({ where: { playerId, id: { gt: after } }, orderBy: { id: "asc" }, take })).map(
    accountRow,
  );
}

/** Newest first. */
export async function listEntries(
  { prisma }: Db,
  accountId: string,
  { after, take }: PageWindow<number>,
): Promise<EntryRow[]> {
  return (
    await prisma.entry.findMany({ where: { accountId, seq: { lt: after } }, orderBy: { seq: "desc" }, take })
  ).map(entryRow);
}

export async function selectAccounts(db: Db, ids: string[], lock = false): Promise<AccountRow[]> {
  return (await selectByIds<Account>(db, 'SELECT * FROM "Account" WHERE "id"', ids, lock)).map(accountRow);
}

export const updateAccounts = bulkUpdate<Omit<AccountRow, "playerId" | "createdMs">>("Account", {
  id: "TEXT",
  balance: "BIGINT",
  inPlay: "BIGINT",
  version: "BIGINT",
});

export const insertEntries = bulkInsert<EntryRow>("Entry", {
  accountId: "TEXT",
  seq: "BIGINT",
  atMs: "BIGINT",
  kind: "TEXT",
  gameId: "TEXT",
  note: "TEXT",
  balanceChange: "BIGINT",
  inPlayChange: "BIGINT",
  balance: "BIGINT",
  inPlay: "BIGINT",
  otherAccountId: "TEXT",
});

export async function oldestAccount(db: Db, playerId: string): Promise<AccountRow | undefined> {
  return (await listAccounts(db, playerId, { after: undefined, take: 1 }))[0];
}
