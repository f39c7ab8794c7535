import type { GameOf, GameType } from "../client/index.js";

export const GAME_NAMES: Record<GameType, string> = { "beat-that": "Beat That", craps: "Craps" };

export const listed = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat("en-GB").format(items.map(String));

export const figure = (coins: number): string => coins.toLocaleString("en");

export const signed = (coins: number): string => coins.toLocaleString("en", { signDisplay: "exceptZero" });

export function nameOf({ seats }: GameOf<GameType>, playerId: string | null): string {
  return seats.find((seat) => seat.playerId === playerId)?.name ?? "Nobody";
}

const SEAT_COLOURS = 6;

/** The class that gives a player's chips and badge their colour. */
export function colourOf({ seats }: GameOf<GameType>, playerId: string): string {
  return `seat-${seats.findIndex((seat) => seat.playerId === playerId) % SEAT_COLOURS}`;
}
