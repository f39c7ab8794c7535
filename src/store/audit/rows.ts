// The rows that an audit reads, each table in one pass.
import type * as models from "../generated/sqlite/client.js";
import type { DicehallSnapshot, Rows } from "./snapshot.js";

export type AuditedAccount = Omit<models.Account, "createdMs"> & { managerId: string | null };
export type AuditedEntry = Omit<models.Entry, "accountId" | "atMs" | "note"> & { parentId: string };
export type AuditedGame = models.Game;
export type AuditedAction = Omit<models.Action, "gameId" | "atMs"> & { parentId: string };

/** SQLite lets another program store text or a fraction in any column. */
function whole(...columns: string[]): string {
  return columns.map((column) => `CAST(stored."${column}" AS BIGINT) AS "${column}"`).join(", ");
}

/** A column that 0.1.0 lacked. An audit migrates nothing, so it may be reading a database of that release. */
function added({ hasSeasons }: DicehallSnapshot, column: string, otherwise: string): string {
  return hasSeasons ? `stored."${column}"` : `${otherwise} AS "${column}"`;
}

export async function countRows(snapshot: DicehallSnapshot): Promise<number> {
  const counts = ["Account", "Entry", "Game", "Action", "Stat"].map((table) => `(SELECT COUNT(*) FROM "${table}")`);
  let total = 0;
  for await (const { count } of snapshot.rows<{ count: bigint }>(`SELECT ${counts.join(" + ")} AS "count"`))
    total += Number(count);
  return total;
}

/** With the owner's manager. */
export function allAccounts(snapshot: DicehallSnapshot): Rows<AuditedAccount> {
  return snapshot.rows(`
    SELECT stored."id", "playerId", "managerId", ${whole("balance", "inPlay", "version")}
    FROM "Account" AS stored LEFT JOIN "Player" AS player ON player."id" = "playerId" ORDER BY stored."id"`);
}

/** In the order of `allAccounts`, and oldest first in each. */
export function allEntries(snapshot: DicehallSnapshot): Rows<AuditedEntry> {
  return snapshot.rows(`
    SELECT "accountId" AS "parentId", "kind", "gameId", ${added(snapshot, "otherAccountId", "NULL")},
      ${whole("seq", "balanceChange", "inPlayChange", "balance", "inPlay")}
    FROM "Account" JOIN "Entry" AS stored ON "accountId" = "id" ORDER BY "id", stored."seq"`);
}

export function allGames(snapshot: DicehallSnapshot): Rows<AuditedGame> {
  return snapshot.rows('SELECT * FROM "Game" ORDER BY "id"');
}

/** In the order of `allGames`, and oldest first in each. */
export function allActions(snapshot: DicehallSnapshot): Rows<AuditedAction> {
  return snapshot.rows(
    'SELECT "gameId" AS "parentId", "lastSeq", "events" FROM "Game" JOIN "Action" ON "gameId" = "id" ORDER BY "id", "lastSeq"',
  );
}

function missingFrom(table: string, column: string, children: string): string {
  return `SELECT "id" FROM (SELECT DISTINCT "${column}" AS "id" FROM "${children}") AS named
    WHERE NOT EXISTS (SELECT 1 FROM "${table}" AS stored WHERE stored."id" = named."id")`;
}

/** Accounts that have a ledger and no row. */
export function lostAccounts(snapshot: DicehallSnapshot): Rows<{ id: string }> {
  return snapshot.rows(missingFrom("Account", "accountId", "Entry"));
}

/** Games that have events and no row. */
export function lostGames(snapshot: DicehallSnapshot): Rows<{ id: string }> {
  return snapshot.rows(missingFrom("Game", "gameId", "Action"));
}

export function allStats(snapshot: DicehallSnapshot): Rows<Omit<models.Stat, "group">> {
  return snapshot.rows(
    `SELECT "playerId", ${added(snapshot, "seasonId", "''")}, "name", "board", ${whole("value")} FROM "Stat" AS stored`,
  );
}
