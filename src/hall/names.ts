import type { NameOf } from "../rules/game.js";
import { selectNames } from "../store/bulk.js";
import type { Db } from "../store/database.js";
import { findFormerName } from "../store/players.js";
import type { NameRow } from "../store/rows.js";

export const ERASED_NAME = "Deleted player";

export type Names = ReadonlyMap<string, NameRow>;

export function nameOfIn(names: Names): NameOf {
  return (playerId) => names.get(playerId)?.name ?? ERASED_NAME;
}

export async function loadNames(db: Db, playerIds: string[]): Promise<Names> {
  return new Map((await selectNames(db, playerIds)).map((row) => [row.id, row]));
}

/** The name as it was at a revision. An erased player has no former names, so stays erased. */
export async function nameAt(db: Db, now: NameRow, revision: number): Promise<string> {
  return revision === now.nameRevision ? now.name : ((await findFormerName(db, now.id, revision)) ?? now.name);
}
