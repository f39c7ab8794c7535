import { openSnapshot } from "./audit/snapshot.js";
import { Catalogue } from "./copy/catalogue.js";
import { copyRows } from "./copy/rows.js";
import { fillTarget, requireEmptyTarget, unusable } from "./copy/target.js";
import type { Database } from "./core/database.js";
import { describeFailure } from "./core/failures.js";
import { openDatabase } from "./store.js";

interface CopySteps {
  /** How many rows there are to copy. */
  start(rows: number): void;
  copied(rows: number): void;
  /** May change the copy before it is committed, or throw to leave the target empty. */
  finish(uncommitted: Database): Promise<void>;
}

/** Copies one snapshot of a database into an empty one, of either kind. The source is only read. */
export async function copyDatabase(from: string, to: string, steps: CopySteps): Promise<void> {
  const snapshot = await openSnapshot(from);
  let target: Database | undefined;
  try {
    const source = new Catalogue(from, snapshot);
    if ((await source.pendingUpgrade()) !== undefined)
      throw new Error("the source is from an older Dicehall. Start this release on it once, which upgrades it");
    await requireEmptyTarget(to, source);
    const tables = await source.tables();
    // Only the cause, because the error's own words blame DATABASE_URL.
    target = await openDatabase(to).catch((error: unknown) => unusable(error instanceof Error ? error.cause : error));
    // So that a server does not take it for a restored backup, and does take a backup of it for one.
    await target.home.record();
    steps.start(tables.reduce((sum, { rows }) => sum + rows, 0));
    await fillTarget(
      target,
      async (db) => {
        for (const table of tables) await copyRows(snapshot, db, table, (rows) => steps.copied(rows));
      },
      (uncommitted) => steps.finish(uncommitted),
    );
  } catch (error) {
    throw new Error(`Cannot copy: ${describeFailure(error).replace(/\.$/u, "")}.`, { cause: error });
  } finally {
    await target?.close();
    await snapshot.close();
  }
}
