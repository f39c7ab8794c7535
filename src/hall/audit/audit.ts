// Checks that a database agrees with itself, reading each row once.
import { setImmediate } from "node:timers/promises";
import {
  allAccounts,
  allActions,
  allEntries,
  allGames,
  allStats,
  type AuditedAccount,
  countRows,
  lostAccounts,
  lostGames,
} from "../../store/audit/rows.js";
import { type DicehallSnapshot, openSnapshot } from "../../store/audit/snapshot.js";
import { Sums } from "../../store/audit/sums.js";
import { allFinished } from "../../store/core/all-finished.js";
import { COINS } from "../scores/stats.js";
import { Books, COUNTED, type Counts, faultText, type Findings, mismatchText, noCounts, statIn } from "./books.js";
import type { GamePage } from "./game-audit.js";
import { LedgerAudit } from "./ledger-audit.js";
import { pageChecker, pagesOf } from "./walk.js";

const GAME_PAGES_AHEAD = 8;
const STATS_AT_ONCE = 1000;

export interface AuditObserver {
  /** How many rows there are to read. */
  start(rows: number): void;
  checked(rows: number): void;
  fault(text: string): void;
}

/** A `gameChecker`, which may be on another thread. */
export type CheckGames = (page: GamePage) => Findings | Promise<Findings>;

type Report = (findings: Findings) => void;

async function auditGames(snapshot: DicehallSnapshot, check: CheckGames, report: Report): Promise<void> {
  const underWay: Promise<void>[] = [];
  for await (const page of pagesOf(allGames(snapshot), allActions(snapshot))) {
    const reported = Promise.resolve(check(page)).then(report);
    // It throws when it is awaited.
    reported.catch(() => undefined);
    if (underWay.push(reported) > GAME_PAGES_AHEAD) await underWay.shift();
  }
  await Promise.all(underWay);
}

async function* ledgersAndStats(snapshot: DicehallSnapshot): AsyncGenerator<Findings> {
  const check = pageChecker((books, account: AuditedAccount) => new LedgerAudit(books, account, snapshot.hasSeasons));
  for await (const page of pagesOf(allAccounts(snapshot), allEntries(snapshot))) yield check(page);

  const books = new Books();
  for await (const { playerId, seasonId, name, board, value } of allStats(snapshot)) {
    if (name !== COINS) books.stored("stat", playerId, value, statIn(seasonId, name));
    // An erased player's is no longer kept up.
    else if (board !== null) books.stored("coins", playerId, value);
    if (++books.counts.stats === STATS_AT_ONCE) yield books.handOver();
  }
  yield books.handOver();
}

/** The games are half of all the work. The rest fills the time in which this thread would wait for them. */
async function auditRest(snapshot: DicehallSnapshot, report: Report): Promise<void> {
  for await (const findings of ledgersAndStats(snapshot)) {
    report(findings);
    await setImmediate();
  }
}

export async function auditDatabase(url: string, checkGames: CheckGames, observer: AuditObserver): Promise<Counts> {
  const snapshot = await openSnapshot(url);
  const sums = new Sums();
  const total = noCounts();
  const report: Report = ({ counts, faults, sums: more }) => {
    for (const name of COUNTED) total[name] += counts[name];
    observer.checked(counts.accounts + counts.entries + counts.games + counts.actions + counts.stats);
    for (const fault of faults) observer.fault(fault);
    sums.add(more);
  };
  try {
    observer.start(await countRows(snapshot));
    for await (const { id } of lostAccounts(snapshot))
      observer.fault(faultText(id, "it has a ledger, but the account is missing"));
    for await (const { id } of lostGames(snapshot))
      observer.fault(faultText(id, "it has events, but the game is missing"));
    await allFinished(auditRest(snapshot, report), auditGames(snapshot, checkGames, report));
    for (const sum of sums.unequal()) observer.fault(mismatchText(sum));
    return total;
  } finally {
    sums.close();
    await snapshot.close();
  }
}
