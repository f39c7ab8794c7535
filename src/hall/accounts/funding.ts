// Changing balances outside a game: adjustments and transfers.
import { z } from "zod";
import { MAX_FUNDED_BALANCE } from "../../rules/coins.js";
import { invalid, Refusal } from "../../rules/refusal.js";
import type { Batch } from "../../store/commit/batch.js";
import type { AccountRow } from "../../store/core/rows.js";
import { type Caller, notFound } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { storedWhole, write, type WriteRequest, type Written } from "../core/writes.js";
import { sees } from "../players/households.js";
import { ACCOUNT_CODEC, requireWithinCap, resolveAccountId } from "./accounts.js";
import { post, StoredAccount } from "./ledger.js";

function lockedAccount(batch: Batch, caller: Caller, id: string, sought = "account"): AccountRow {
  const account = batch.accounts.get(id);
  const owner = account && batch.players.get(account.playerId);
  if (owner && sees(caller, owner)) return account;
  throw notFound(sought);
}

/** The account as it would be with `amount` more. */
function plus(account: AccountRow, amount: number): AccountRow {
  const balance = account.balance + amount;
  if (balance < 0) {
    throw new Refusal(
      "insufficient-funds",
      `The balance is ${account.balance}, so ${-amount} cannot be taken from it.`,
      {
        balance: account.balance,
        required: -amount,
      },
    );
  }
  if (amount > 0 && balance > MAX_FUNDED_BALANCE) {
    throw new Refusal("limit-exceeded", `Only winnings can raise a balance above ${MAX_FUNDED_BALANCE}.`, {
      max: MAX_FUNDED_BALANCE,
    });
  }
  return { ...account, balance };
}

/** It has an amount to add, or a balance to set. */
interface Adjustment {
  amount?: number | undefined;
  balance?: number | undefined;
  note: string;
}

export async function adjustAccount(
  hall: Hall,
  request: WriteRequest,
  id: string,
  { amount = 0, balance, note }: Adjustment,
): Promise<Written<AccountRow>> {
  const { caller } = request;
  const accountId = await resolveAccountId(hall, caller, id);
  return write(hall, request, { accountIds: [accountId] }, ACCOUNT_CODEC, async (batch) => {
    const account = lockedAccount(batch, caller, accountId);
    if (caller.kind === "player" && caller.playerId === account.playerId)
      throw new Refusal("forbidden", "Only the operator or the owner's manager can adjust an account.");
    const change = balance === undefined ? amount : balance - account.balance;
    if (change === 0) return account;
    requireWithinCap(hall, caller, change, "what an adjustment adds");
    return post(batch, account, plus(account, change), { atMs: hall.now(), kind: "adjustment", note });
  });
}

const Transfer = z.object({ from: StoredAccount, to: StoredAccount });
const TRANSFER_CODEC = storedWhole("transfer", Transfer);

export async function transfer(
  hall: Hall,
  request: WriteRequest,
  id: string,
  { toAccountId, amount, note }: { toAccountId: string; amount: number; note?: string | null | undefined },
): Promise<Written<z.infer<typeof Transfer>>> {
  const { caller } = request;
  const fromId = await resolveAccountId(hall, caller, id);
  const toId = await resolveAccountId(hall, caller, toAccountId);
  return write(hall, request, { accountIds: [fromId, toId] }, TRANSFER_CODEC, async (batch) => {
    const from = lockedAccount(batch, caller, fromId);
    if (toId === fromId) throw invalid("/toAccountId", "A transfer needs two different accounts.");
    const to = lockedAccount(batch, caller, toId, "account as toAccountId");
    if (batch.players.get(to.playerId)?.deleted)
      throw invalid("/toAccountId", "That account's player has been erased.");
    // Both are checked before either is posted.
    const [poorer, richer] = [plus(from, -amount), plus(to, amount)];
    const cause = { atMs: hall.now(), kind: "transfer", note } as const;
    return {
      from: post(batch, from, poorer, { ...cause, otherAccountId: toId }),
      to: post(batch, to, richer, { ...cause, otherAccountId: fromId }),
    };
  });
}
