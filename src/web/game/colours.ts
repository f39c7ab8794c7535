import type { GameOf, GameType } from "../../client/index.js";

/** One for each seat of a full craps table. All are dark enough for white letters. */
// prettier-ignore
const COLOURS = [
  "#c23127", "#1f5fc4", "#8a3ab9", "#b05600", "#0b7285", "#b4236f", "#1a1a1e",
  "#4d7c0f", "#6b4226", "#64707d", "#25247a", "#857000", "#6e0f24", "#0b4a3f",
];
/** Steps of this many degrees round the colour wheel never come back to the same place. */
const GOLDEN_ANGLE = 137.5;

/** The style that gives a player's chips and badge their colour. */
export function colourOf({ seats }: GameOf<GameType>, playerId: string): Record<string, string> {
  const index = seats.findIndex((seat) => seat.playerId === playerId);
  return { "--colour": COLOURS[index] ?? `oklch(48% 0.12 ${index * GOLDEN_ANGLE})` };
}
