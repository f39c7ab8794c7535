import type { z } from "zod";
import { type Purse, Staked } from "../coins.js";
import type { Game } from "../game.js";
import { BETS } from "./bets/definitions.js";
import { addableRange } from "./bets/limits.js";
import { unit } from "./bets/payouts.js";
import { CrapsPlay } from "./play.js";
import { layout } from "./bets/spots.js";
import { SpotView } from "./view.js";

export const Unit = Staked.describe("The smallest stake on which nothing is rounded.");

export const Choice = SpotView.extend({
  min: Staked.describe("The least that can be added."),
  max: Staked.describe("The most that can be added."),
  unit: Unit,
}).meta({ id: "Choice" });
type Choice = z.infer<typeof Choice>;

/** What a seat can add now. */
export function choices({ status, play: table }: Game<CrapsPlay>, playerId: string, purse: Purse): Choice[] {
  if (status === "ended") return [];
  const travelled = table.bets.filter(
    (bet) => bet.playerId === playerId && BETS[bet.type].travels && bet.number !== null,
  );
  return [...layout(table.rules), ...travelled].flatMap((spot) => {
    const range = addableRange(table, playerId, spot, purse);
    return range
      ? [{ type: spot.type, number: spot.number, faces: spot.faces, ...range, unit: unit(spot, table.rules) }]
      : [];
  });
}
