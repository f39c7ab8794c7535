import { z } from "zod";
import { MAX_FUNDED_BALANCE } from "../../rules/coins.js";
import { invalid, Refusal } from "../../rules/refusal.js";
import type { Db } from "../../store/core/database.js";
import type { AccountRow, EntryRow } from "../../store/core/rows.js";
import {
  countAccounts,
  listAccounts,
  listEntries,
  oldestAccount,
  selectAccounts,
} from "../../store/queries/accounts.js";
import { type Caller, householdOf, notFound, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { Id } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { type ReplayCodec, write, type WriteRequest, type Written } from "../core/writes.js";
import { ownPlayer, playerVisibleTo } from "../players/households.js";
import { readAnswer, writeDocument } from "../stored/documents.js";
import { newAccount, open, post, StoredAccount } from "./ledger.js";

const MAX_ACCOUNTS = 100;
const ACCOUNT_CODEC: ReplayCodec<AccountRow> = {
  encode: writeDocument,
  decode: (json) => readAnswer("account", StoredAccount, json),
};

/** MAX_OPENING_BALANCE binds everyone but the operator. */
function requireWithinCap(hall: Hall, caller: Caller, coins: number, what: string): void {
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
  const householdId =
    caller.kind === "player"
      ? caller.playerId
      : householdOf(await playerVisibleTo(hall.store.reader, caller, playerId));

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

/** The account, for its owner, the owner's manager or the operator. */
async function visibleAccount(db: Db, caller: Caller, account: AccountRow | undefined): Promise<AccountRow> {
  if (!account) throw notFound("account");
  if (caller.kind === "operator" || (caller.kind === "player" && caller.playerId === account.playerId)) return account;
  await ownPlayer(db, caller, account.playerId, "account");
  return account;
}

/** `me` is the caller's oldest account, which is the one that a new seat would use. */
async function resolveAccountId(hall: Hall, caller: Caller, id: string): Promise<string> {
  if (id !== "me") return id;
  const account = await oldestAccount(hall.store.reader, requirePlayer(caller).playerId);
  if (account) return account.id;
  throw new Refusal("not-found", "You have no account yet. Start a game of craps, or open one with POST /v1/accounts.");
}

export async function readAccount(hall: Hall, caller: Caller, id: string): Promise<AccountRow> {
  const [account] = await selectAccounts(hall.store.reader, [await resolveAccountId(hall, caller, id)]);
  return visibleAccount(hall.store.reader, caller, account);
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

export async function adjustAccount(
  hall: Hall,
  request: WriteRequest,
  id: string,
  { amount, note }: { amount: number; note: string },
): Promise<Written<AccountRow>> {
  const { caller } = request;
  const accountId = await resolveAccountId(hall, caller, id);
  return write(hall, request, { accountId }, ACCOUNT_CODEC, async (batch) => {
    const account = await visibleAccount(await batch.forReading(), caller, batch.accounts.get(accountId));
    if (caller.kind === "player" && caller.playerId === account.playerId) {
      throw new Refusal("forbidden", "Only the operator or the owner's manager can adjust an account.");
    }
    requireWithinCap(hall, caller, Math.abs(amount), "an adjustment");
    const balance = account.balance + amount;
    if (balance < 0) {
      throw new Refusal(
        "insufficient-funds",
        `The balance is ${account.balance}, so ${-amount} cannot be taken from it.`,
        { balance: account.balance, required: -amount },
      );
    }
    if (amount > 0 && balance > MAX_FUNDED_BALANCE) {
      throw new Refusal("limit-exceeded", `An adjustment cannot raise a balance above ${MAX_FUNDED_BALANCE}.`, {
        max: MAX_FUNDED_BALANCE,
      });
    }
    return post(
      batch,
      account,
      { balance, inPlay: account.inPlay },
      { atMs: hall.now(), kind: "adjustment", gameId: null, note },
    );
  });
}
