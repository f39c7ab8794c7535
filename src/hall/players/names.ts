import type { GameType } from "../../rules/game-type.js";
import type { NameOf } from "../../rules/game.js";
import { DistinctNames } from "../../rules/names.js";
import type { Db } from "../../store/core/database.js";
import type { NameRow } from "../../store/core/rows.js";
import { findFormerName, selectNames } from "../../store/queries/players.js";
import type { NamedGame, Names } from "../core/updates.js";

export const ERASED_NAME = "Deleted player";

/** The names that a game shows, numbered in seat order where they look alike. Erased players all keep their one name. */
export function nameOfIn(type: GameType, { game, names }: NamedGame): NameOf {
  const distinct = new DistinctNames();
  distinct.take(ERASED_NAME);
  for (const name of type.reservedNames?.(game.play) ?? []) distinct.take(name);
  const shown = new Map<string, string>();
  for (const { playerId } of game.seats) {
    const player = names.get(playerId);
    if (player && !player.deleted) shown.set(playerId, distinct.take(player.name));
  }
  return (playerId) => shown.get(playerId) ?? names.get(playerId)?.name ?? ERASED_NAME;
}

export async function loadNames(db: Db, playerIds: string[]): Promise<Names> {
  return new Map((await selectNames(db, playerIds)).map((row) => [row.id, row]));
}

/** The name as it was at a revision. An erased player has no former names, so stays erased. */
export async function nameAt(db: Db, now: NameRow, revision: number): Promise<string> {
  return revision === now.nameRevision ? now.name : ((await findFormerName(db, now.id, revision)) ?? now.name);
}
