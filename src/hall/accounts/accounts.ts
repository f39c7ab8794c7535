import { z } from "zod";
import { invalid, Refusal } from "../../rules/refusal.js";
import type { AccountRow, EntryRow } from "../../store/core/rows.js";
import {
  countAccounts,
  listAccounts,
  listEntries,
  oldestAccount,
  selectAccounts,
} from "../../store/queries/accounts.js";
import { selectActivePlayers } from "../../store/queries/players.js";
import { type Caller, notFound, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { storedWhole, write, type WriteRequest, type Written } from "../core/writes.js";
import { householdToLock, playerVisibleTo, sees } from "../players/households.js";
import { newAccount, open, StoredAccount } from "./ledger.js";

const MAX_ACCOUNTS = 100;
export const ACCOUNT_CODEC = storedWhole("account", StoredAccount);

/** MAX_OPENING_BALANCE binds everyone but the operator. */
export function requireWithinCap(hall: Hall, caller: Caller, coins: number, what: string): void {
  const max = hall.policy.maxOpeningBalance;
  if (caller.kind === "operator" || coins <= max) return;
  throw new Refusal(
    "limit-exceeded",
    `On this server ${what} is at most ${max} coins. Only the operator can go higher.`,
    { max },
  );
}

export async function openAccount(
  hall: Hall,
  request: WriteRequest,
  { balance, playerId }: { balance?: number | undefined; playerId?: string | undefined },
): Promise<Written<AccountRow>> {
  const { caller } = request;
  if (caller.kind === "operator" && playerId === undefined)
    throw invalid("/playerId", "The operator must say whose account it is, with playerId.");
  if (caller.kind === "player" && caller.managerId !== null)
    throw new Refusal("forbidden", "A managed player's accounts are opened by its manager.");
  const householdId = await householdToLock(hall, caller, playerId);

  return write(hall, request, { householdId }, ACCOUNT_CODEC, async (batch) => {
    const db = await batch.forReading();
    const account = newAccount(hall, (await playerVisibleTo(db, caller, playerId)).id, balance);
    requireWithinCap(hall, caller, account.balance, "an opening balance");
    if ((await countAccounts(db, account.playerId)) >= MAX_ACCOUNTS) {
      throw new Refusal("limit-exceeded", `A player has at most ${MAX_ACCOUNTS} accounts. Use one of those.`);
    }
    await open(batch, [account]);
    return account;
  });
}

/** `me` is the caller's oldest account, which is the one that a new seat would use. */
export async function resolveAccountId(hall: Hall, caller: Caller, id: string): Promise<string> {
  if (id !== "me") return id;
  const account = await oldestAccount(hall.store.reader, requirePlayer(caller).playerId);
  if (account) return account.id;
  throw new Refusal("not-found", "You have no account yet. Start a game of craps, or open one with POST /v1/accounts.");
}

export async function readAccount(hall: Hall, caller: Caller, id: string): Promise<AccountRow> {
  const [account] = await selectAccounts(hall.store.reader, [await resolveAccountId(hall, caller, id)]);
  const [owner] = await selectActivePlayers(hall.store.reader, account ? [account.playerId] : []);
  if (account && owner && sees(caller, owner)) return account;
  throw notFound("account");
}

const ACCOUNTS = new Cursor("accounts", Id);

export async function pageOfAccounts(
  hall: Hall,
  caller: Caller,
  query: Paging & { playerId?: string | undefined },
): Promise<Page<AccountRow>> {
  const db = hall.store.reader;
  const isEveryones = caller.kind === "operator" && query.playerId === undefined;
  const ownerId = isEveryones ? undefined : (await playerVisibleTo(db, caller, query.playerId)).id;
  return ACCOUNTS.page(
    query,
    (window) => listAccounts(db, ownerId, window),
    ({ id }) => id,
  );
}

const ENTRIES = new Cursor("entries", z.int().min(0));

export async function pageOfEntries(
  hall: Hall,
  caller: Caller,
  accountId: string,
  paging: Paging,
): Promise<Page<EntryRow>> {
  const { id } = await readAccount(hall, caller, accountId);
  return ENTRIES.page(
    paging,
    (window) => listEntries(hall.store.reader, id, window),
    ({ seq }) => seq,
  );
}
