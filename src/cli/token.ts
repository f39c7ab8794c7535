import { readSettings } from "../app/settings.js";
import { findPlayersByIdOrName, reissueToken } from "../hall/upkeep/lost-tokens.js";
import { Refusal } from "../rules/refusal.js";
import type { PlayerRow } from "../store/core/rows.js";
import { withHall } from "./operating.js";

const MAX_LISTED = 20;

function ambiguous(players: PlayerRow[]): Error {
  const lines = players.slice(0, MAX_LISTED).map(({ id, managerId, createdMs }) => {
    const created = `created ${new Date(createdMs).toISOString()}`;
    return `  ${id}  ${managerId === null ? created : `${created}, managed by ${managerId}`}`;
  });
  if (players.length > MAX_LISTED) lines.push("  and more");
  return new Error(`Several players have that name. Give one of their ids:\n${lines.join("\n")}`);
}

export async function token(idOrName: string, { revoke }: { revoke?: true }): Promise<void> {
  await withHall(readSettings(), async (hall) => {
    const players = await findPlayersByIdOrName(hall, idOrName.trim(), MAX_LISTED + 1);
    const [player, another] = players;
    if (!player) throw new Error("No player has that id or name. A name must match exactly, in letter case too.");
    if (another) throw ambiguous(players);
    try {
      console.log(await reissueToken(hall, player.id, revoke === true));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "limit-exceeded")) throw error;
      throw new Error(`${player.id} has as many tokens as a player may. Add --revoke to replace them.`, {
        cause: error,
      });
    }
    console.error(`That is a new token for ${player.id}. Their others ${revoke ? "are revoked" : "still work"}.`);
  });
}
