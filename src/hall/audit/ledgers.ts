import { allAccounts, allEntries, type AuditedEntry } from "../../store/audit/rows.js";
import type { DicehallSnapshot } from "../../store/audit/snapshot.js";
import { EntryKind } from "../accounts/ledger.js";
import type { Books } from "./books.js";

const UNOPENED = { seq: 0n, balance: 0n, inPlay: 0n };
const KINDS: readonly string[] = EntryKind.options;

function fitsItsKind({ seq, kind, gameId, inPlayChange, otherAccountId }: AuditedEntry): boolean {
  if (!KINDS.includes(kind) || (kind === "opening") !== (seq === 1n)) return false;
  if ((kind === "transfer") !== (otherAccountId !== null)) return false;
  return kind === "game" ? gameId !== null : gameId === null && inPlayChange === 0n;
}

function checkEntry(books: Books, entry: AuditedEntry, before: typeof UNOPENED): void {
  const { accountId, seq, balance, inPlay } = entry;
  const due = { balance: before.balance + entry.balanceChange, inPlay: before.inPlay + entry.inPlayChange };
  if (seq !== before.seq + 1n) books.fault(accountId, `entry ${before.seq + 1n} is missing, and the next is ${seq}`);
  else if (balance !== due.balance || inPlay !== due.inPlay) {
    books.fault(
      accountId,
      `entry ${seq} shows ${balance} with ${inPlay} in play, but its changes lead to ${due.balance} with ${due.inPlay}`,
    );
  }
  if (balance < 0n || inPlay < 0n) books.fault(accountId, `entry ${seq} is below zero`);
  if (!fitsItsKind(entry)) books.fault(accountId, `entry ${seq} cannot be of the kind ${entry.kind}`);
}

function countEntry(books: Books, entry: AuditedEntry, before: typeof UNOPENED): void {
  const { accountId, gameId, balanceChange, inPlayChange, otherAccountId } = entry;
  books.recounted("balance", accountId, balanceChange);
  books.recounted("inPlay", accountId, inPlayChange);
  books.recounted("version", accountId, entry.seq - before.seq);
  if (otherAccountId !== null) {
    if (balanceChange < 0n) books.stored("transfers", accountId, -balanceChange, otherAccountId);
    else books.recounted("transfers", otherAccountId, balanceChange, accountId);
  }
  if (gameId === null) return;
  const owner = entry.playerId ?? `the owner of ${accountId}`;
  books.recounted("onTable", gameId, inPlayChange, accountId);
  books.recounted("seatNet", gameId, balanceChange + inPlayChange, owner);
  books.recounted("winnings", gameId, balanceChange + inPlayChange, owner);
}

export async function auditLedgers(snapshot: DicehallSnapshot, books: Books): Promise<void> {
  for await (const { id, playerId, managerId, balance, inPlay, version } of allAccounts(snapshot)) {
    books.counts.accounts++;
    books.observer.rowRead();
    books.stored("balance", id, balance);
    books.stored("inPlay", id, inPlay);
    books.stored("version", id, version);
    books.stored("staked", id, inPlay);
    if (managerId !== null && snapshot.hasSeasons) books.recounted("coins", playerId, balance + inPlay);
  }

  let last: AuditedEntry | undefined;
  for await (const entry of allEntries(snapshot)) {
    books.counts.entries++;
    books.observer.rowRead();
    const before = last?.accountId === entry.accountId ? last : UNOPENED;
    if (before === UNOPENED && entry.playerId === null)
      books.fault(entry.accountId, "it has a ledger, but the account is missing");
    checkEntry(books, entry, before);
    countEntry(books, entry, before);
    last = entry;
  }
}
