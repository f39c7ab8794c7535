import type { PlayerRow } from "../../store/core/rows.js";
import { findPlayer, listPlayers } from "../../store/queries/players.js";
import type { Caller } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { addToken, revokeTokens } from "../players/tokens.js";

const OPERATOR: Caller = { kind: "operator" };

/** An id comes first, so that nobody can get another's token by taking their id as a name. */
export async function findPlayersByIdOrName(hall: Hall, idOrName: string, take: number): Promise<PlayerRow[]> {
  const player = await findPlayer(hall.store.reader, idOrName);
  if (player) return player.deleted ? [] : [player];
  return listPlayers(hall.store.reader, { name: idOrName }, { after: undefined, take });
}

export async function reissueToken(hall: Hall, playerId: string, revokesOthers: boolean): Promise<string> {
  if (revokesOthers) await revokeTokens(hall, { caller: OPERATOR }, playerId);
  return (await addToken(hall, OPERATOR, playerId, {})).token;
}
