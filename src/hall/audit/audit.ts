// Checks that a database agrees with itself, reading each row once.
import type { GameType } from "../../rules/game-type.js";
import {
  allAccounts,
  allActions,
  allEntries,
  allGames,
  allStats,
  countRows,
  lostAccounts,
  lostGames,
} from "../../store/audit/rows.js";
import { openSnapshot } from "../../store/audit/snapshot.js";
import { Sums } from "../../store/audit/sums.js";
import { COINS } from "../scores/stats.js";
import { type AuditObserver, Books, statIn } from "./books.js";
import { type DrawVerifier, GameAudit } from "./game-audit.js";
import { LedgerAudit } from "./ledger-audit.js";
import { walkTogether } from "./walk.js";

export async function auditDatabase(
  url: string,
  types: readonly GameType[],
  newVerifier: () => DrawVerifier,
  observer: AuditObserver,
): Promise<Books["counts"]> {
  const snapshot = await openSnapshot(url);
  const sums = new Sums();
  const books = new Books(sums, observer);
  try {
    observer.start(await countRows(snapshot));
    for await (const { id } of lostAccounts(snapshot)) books.fault(id, "it has a ledger, but the account is missing");
    await walkTogether(
      allAccounts(snapshot),
      allEntries(snapshot),
      ({ accountId }) => accountId,
      (account) => new LedgerAudit(books, account, snapshot.hasSeasons),
    );
    for await (const { id } of lostGames(snapshot)) books.fault(id, "it has events, but the game is missing");
    await walkTogether(
      allGames(snapshot),
      allActions(snapshot),
      ({ gameId }) => gameId,
      (game) =>
        new GameAudit(
          books,
          game,
          types.find(({ id }) => id === game.type),
          newVerifier(),
        ),
    );
    for await (const { playerId, seasonId, name, board, value } of allStats(snapshot)) {
      observer.rowRead();
      if (name !== COINS) books.stored("stat", playerId, value, statIn(seasonId, name));
      // An erased player's is no longer kept up.
      else if (board !== null) books.stored("coins", playerId, value);
    }
    books.compare();
    return books.counts;
  } finally {
    sums.close();
    await snapshot.close();
  }
}
