import type { GameOf, GameType } from "../client/index.js";

export const GAME_NAMES: Record<GameType, string> = { "beat-that": "Beat That", craps: "Craps" };

export const listed = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat("en-GB").format(items.map(String));

export const figure = (coins: number): string => coins.toLocaleString("en");

export const inCoins = (coins: number): string => `${figure(coins)} ${coins === 1 ? "coin" : "coins"}`;

export const inDice = (dice: number): string => `${dice} ${dice === 1 ? "die" : "dice"}`;

export const netInWords = (net: number): string =>
  net === 0 ? "Nothing won or lost" : `${net > 0 ? "Won" : "Lost"} ${inCoins(Math.abs(net))}`;

export const signed = (coins: number): string => coins.toLocaleString("en", { signDisplay: "exceptZero" });

export function nameOf({ seats }: GameOf<GameType>, playerId: string | null): string {
  return seats.find((seat) => seat.playerId === playerId)?.name ?? "Nobody";
}
