// The only code that changes an account, so that every change has its entry.
import { z } from "zod";
import type { Purse } from "../../rules/coins.js";
import type { Batch } from "../../store/commit/batch.js";
import { type AccountRow, LIFETIME } from "../../store/core/rows.js";
import { insertAccounts } from "../../store/queries/accounts.js";
import type { Hall } from "../core/hall.js";
import { newId } from "../core/ids.js";
import { COINS } from "../scores/stats.js";

const DEFAULT_BALANCE = 1000;

export const EntryKind = z.enum(["opening", "game", "adjustment", "transfer"]);

export const StoredAccount = z.object({
  id: z.string(),
  playerId: z.string(),
  balance: z.int(),
  inPlay: z.int(),
  version: z.int(),
  createdMs: z.int(),
});

interface Cause {
  atMs: number;
  kind: z.infer<typeof EntryKind>;
  gameId?: string;
  note?: string | null | undefined;
  otherAccountId?: string;
}

/** Only managed players are on a coin board, so the others' rolls cost no more for it. */
function countCoins(batch: Batch, playerId: string, amount: number): void {
  const owner = batch.players.get(playerId);
  if (!owner) throw new Error(`The player ${playerId} was not loaded`);
  if (owner.managerId !== null && amount !== 0)
    batch.saveStat({ playerId, seasonId: LIFETIME, name: COINS, amount, isScore: true });
}

/** Sets an account's balance and inPlay, adds the ledger entry for the change, and returns the account. Its owner must be in the batch. */
export function post(
  batch: Batch,
  account: AccountRow,
  { balance, inPlay }: Purse,
  { atMs, kind, gameId, note, otherAccountId }: Cause,
): AccountRow {
  if (!Number.isSafeInteger(balance) || !Number.isSafeInteger(inPlay) || balance < 0 || inPlay < 0) {
    throw new Error(`${account.id} would hold ${balance} with ${inPlay} in play`);
  }
  const seq = account.version + 1;
  const after = { ...account, balance, inPlay, version: seq };
  const balanceChange = balance - account.balance;
  const inPlayChange = inPlay - account.inPlay;
  batch.saveAccount(after, {
    accountId: account.id,
    seq,
    atMs,
    kind,
    gameId: gameId ?? null,
    note: note ?? null,
    balanceChange,
    inPlayChange,
    balance,
    inPlay,
    otherAccountId: otherAccountId ?? null,
  });
  countCoins(batch, account.playerId, balanceChange + inPlayChange);
  return after;
}

/** An account as it will be once it is opened. */
export function newAccount(
  hall: Hall,
  playerId: string,
  balance = Math.min(DEFAULT_BALANCE, hall.policy.maxOpeningBalance),
): AccountRow {
  return { id: newId("acc"), playerId, balance, inPlay: 0, version: 1, createdMs: hall.now() };
}

export async function open(batch: Batch, accounts: AccountRow[]): Promise<void> {
  await insertAccounts(await batch.forWriting(), accounts);
  await batch.players.load(accounts.map(({ playerId }) => playerId));
  for (const account of accounts)
    post(batch, { ...account, balance: 0, version: 0 }, account, { atMs: account.createdMs, kind: "opening" });
}
