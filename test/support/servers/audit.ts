import { Client } from "pg";
import { Verifier } from "../../../src/client/verifier.js";
import { auditDatabase } from "../../../src/hall/audit/audit.js";
import { gameChecker } from "../../../src/hall/audit/game-audit.js";
import { HASHES } from "../../../src/hall/games/randomness.js";
import { GAMES } from "../../../src/http/games.js";
import { sqlitePath } from "../../../src/store/core/database-url.js";
import { openSqliteFile } from "../../../src/store/sqlite/file.js";

/** The product's audit, in this process. `faults` holds what it names. */
export async function auditOf(url, games = GAMES) {
  const faults = [];
  const progress = { total: 0, read: 0 };
  const counts = await auditDatabase(
    url,
    gameChecker(
      games.map(({ type }) => type),
      () => new Verifier({ hashes: HASHES }),
    ),
    {
      start: (total) => (progress.total = total),
      checked: (rows) => (progress.read += rows),
      fault: (text) => faults.push(text),
    },
  );
  return { ...counts, faults, progress };
}

/** Runs SQL behind the server's back, with foreign keys off. */
export async function tamper(url, sql) {
  const path = sqlitePath(url);
  if (path !== undefined) {
    const file = openSqliteFile(path);
    file.exec(`PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; ${sql}; COMMIT`);
    file.close();
    return;
  }
  const client = new Client(url);
  await client.connect();
  await client.query(`SET session_replication_role = replica; ${sql}`).finally(() => client.end());
}
