// Checks that a database agrees with itself, reading each row once.
import type { GameType } from "../../rules/game-type.js";
import { allActions, allGames, allStats, countRows, lostGames } from "../../store/audit/rows.js";
import { type DicehallSnapshot, openSnapshot } from "../../store/audit/snapshot.js";
import { Sums } from "../../store/audit/sums.js";
import { COINS } from "../scores/stats.js";
import { type AuditObserver, Books, statIn } from "./books.js";
import { type DrawVerifier, GameAudit } from "./game-audit.js";
import { auditLedgers } from "./ledgers.js";

async function auditGames(
  snapshot: DicehallSnapshot,
  books: Books,
  types: readonly GameType[],
  newVerifier: () => DrawVerifier,
): Promise<void> {
  for await (const { gameId } of lostGames(snapshot)) books.fault(gameId, "it has events, but the game is missing");

  // Both come in the same order, so one walk pairs them.
  const actions = allActions(snapshot);
  try {
    let next = await actions.next();
    for await (const game of allGames(snapshot)) {
      books.counts.games++;
      books.observer.rowRead();
      const audit = new GameAudit(
        books,
        game,
        types.find(({ id }) => id === game.type),
        newVerifier(),
      );
      for (; !next.done && next.value.gameId === game.id; next = await actions.next()) {
        books.observer.rowRead();
        audit.take(next.value);
      }
      audit.finish();
    }
  } finally {
    await actions.return?.();
  }
}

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
    await auditLedgers(snapshot, books);
    await auditGames(snapshot, books, types, newVerifier);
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
