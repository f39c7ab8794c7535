import type { AuditedAccount, AuditedEntry } from "../../store/audit/rows.js";
import { EntryKind } from "../accounts/ledger.js";
import type { Books } from "./books.js";
import type { ParentAudit } from "./walk.js";

const KINDS: readonly string[] = EntryKind.options;

function fitsItsKind({ seq, kind, gameId, inPlayChange, otherAccountId }: AuditedEntry): boolean {
  if (!KINDS.includes(kind) || (kind === "opening") !== (seq === 1n)) return false;
  if ((kind === "transfer") !== (otherAccountId !== null)) return false;
  return kind === "game" ? gameId !== null : gameId === null && inPlayChange === 0n;
}

/** Takes one account, and then its entries in order. */
export class LedgerAudit implements ParentAudit<AuditedEntry> {
  private last = { seq: 0n, balance: 0n, inPlay: 0n };
  private readonly changes = { balance: 0n, inPlay: 0n };

  constructor(
    private readonly books: Books,
    private readonly account: AuditedAccount,
    private readonly hasCoinBoards: boolean,
  ) {
    books.counts.accounts++;
  }

  take(entry: AuditedEntry): void {
    this.books.counts.entries++;
    this.check(entry);
    this.count(entry);
    this.last = entry;
  }

  finish(): void {
    const { books, account, changes, last } = this;
    for (const figure of ["balance", "inPlay"] as const)
      if (account[figure] !== changes[figure])
        this.fault(`its ${figure} is ${account[figure]}, but its ledger comes to ${changes[figure]}`);
    if (account.version !== last.seq)
      this.fault(`its version is ${account.version}, but its ledger ends at entry ${last.seq}`);
    books.stored("staked", account.id, account.inPlay);
    if (account.managerId !== null && this.hasCoinBoards)
      books.recounted("coins", account.playerId, account.balance + account.inPlay);
  }

  private check(entry: AuditedEntry): void {
    const { seq, balance, inPlay } = entry;
    const { last } = this;
    const due = { balance: last.balance + entry.balanceChange, inPlay: last.inPlay + entry.inPlayChange };
    if (seq !== last.seq + 1n) this.fault(`entry ${last.seq + 1n} is missing, and the next is ${seq}`);
    else if (balance !== due.balance || inPlay !== due.inPlay) {
      this.fault(
        `entry ${seq} shows ${balance} with ${inPlay} in play, but its changes lead to ${due.balance} with ${due.inPlay}`,
      );
    }
    if (balance < 0n || inPlay < 0n) this.fault(`entry ${seq} is below zero`);
    if (!fitsItsKind(entry)) this.fault(`entry ${seq} cannot be of the kind ${entry.kind}`);
  }

  private count({ gameId, balanceChange, inPlayChange, otherAccountId }: AuditedEntry): void {
    const { books, changes } = this;
    const { id, playerId } = this.account;
    changes.balance += balanceChange;
    changes.inPlay += inPlayChange;
    if (otherAccountId !== null) {
      if (balanceChange < 0n) books.stored("transfers", id, -balanceChange, otherAccountId);
      else books.recounted("transfers", otherAccountId, balanceChange, id);
    }
    if (gameId === null) return;
    books.recounted("onTable", gameId, inPlayChange, id);
    books.recounted("seatNet", gameId, balanceChange + inPlayChange, playerId);
    books.recounted("winnings", gameId, balanceChange + inPlayChange, playerId);
  }

  private fault(what: string): void {
    this.books.fault(this.account.id, what);
  }
}
