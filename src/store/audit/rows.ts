// The rows that an audit reads, each table in one pass.
import type * as models from "../generated/sqlite/client.js";
import type { Rows, Snapshot } from "./snapshot.js";

export type AuditedAccount = Omit<models.Account, "createdMs">;
export type AuditedEntry = Omit<models.Entry, "atMs" | "note"> & { playerId: string | null };
export type AuditedGame = models.Game;
export type AuditedAction = Omit<models.Action, "atMs">;

/** SQLite lets another program store text or a fraction in any column. */
function whole(...columns: string[]): string {
  return columns.map((column) => `CAST(stored."${column}" AS BIGINT) AS "${column}"`).join(", ");
}

export async function countRows(snapshot: Snapshot): Promise<number> {
  const counts = ["Account", "Entry", "Game", "Action", "Stat"].map((table) => `(SELECT COUNT(*) FROM "${table}")`);
  let total = 0;
  for await (const { count } of snapshot.rows<{ count: bigint }>(`SELECT ${counts.join(" + ")} AS "count"`))
    total += Number(count);
  return total;
}

export function allAccounts(snapshot: Snapshot): Rows<AuditedAccount> {
  return snapshot.rows(`SELECT "id", "playerId", ${whole("balance", "inPlay", "version")} FROM "Account" AS stored`);
}

/** Ledger by ledger, oldest first, with the account's owner. */
export function allEntries(snapshot: Snapshot): Rows<AuditedEntry> {
  return snapshot.rows(`
    SELECT "accountId", "playerId", "kind", "gameId", ${whole("seq", "balanceChange", "inPlayChange", "balance", "inPlay")}
    FROM "Entry" AS stored LEFT JOIN "Account" ON "id" = "accountId" ORDER BY stored."accountId", stored."seq"`);
}

export function allGames(snapshot: Snapshot): Rows<AuditedGame> {
  return snapshot.rows('SELECT * FROM "Game" ORDER BY "id"');
}

const HAS_GAME = 'EXISTS (SELECT 1 FROM "Game" WHERE "id" = "gameId")';

/** In the order of `allGames`, and oldest first in each. */
export function allActions(snapshot: Snapshot): Rows<AuditedAction> {
  return snapshot.rows(
    `SELECT "gameId", "lastSeq", "events" FROM "Action" WHERE ${HAS_GAME} ORDER BY "gameId", "lastSeq"`,
  );
}

/** Games that have events and no row. */
export function lostGames(snapshot: Snapshot): Rows<{ gameId: string }> {
  return snapshot.rows(`SELECT "gameId" FROM (SELECT DISTINCT "gameId" FROM "Action") AS acted WHERE NOT ${HAS_GAME}`);
}

export function allStats(snapshot: Snapshot): Rows<Pick<models.Stat, "playerId" | "name" | "value">> {
  return snapshot.rows(`SELECT "playerId", "name", ${whole("value")} FROM "Stat" AS stored`);
}
