import type { Db } from "../core/database.js";
import { type AccountRow, accountRow, type EntryRow, entryRow, type Window } from "../core/rows.js";
import type { Account } from "../generated/sqlite/client.js";
import { inserting, selectByIds, updating } from "./bulk.js";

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

export async function selectAccounts(db: Db, ids: string[], lock = false): Promise<AccountRow[]> {
  return (await selectByIds<Account>(db, 'SELECT * FROM "Account" WHERE "id"', ids, lock)).map(accountRow);
}

export const updateAccounts = updating<Omit<AccountRow, "playerId" | "createdMs">>("Account", {
  id: "TEXT",
  balance: "BIGINT",
  inPlay: "BIGINT",
  version: "BIGINT",
});

export const insertEntries = inserting<EntryRow>("Entry", {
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
});
