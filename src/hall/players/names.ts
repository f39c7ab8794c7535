import type { NameOf } from "../../rules/game.js";
import type { Db } from "../../store/core/database.js";
import type { NameRow } from "../../store/core/rows.js";
import { findFormerName, selectNames } from "../../store/queries/players.js";
import type { Names } from "../core/updates.js";

export const ERASED_NAME = "Deleted player";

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
