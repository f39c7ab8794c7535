import type { Schemas } from "../../client/index.js";

/** A place for a bet. Bets, choices and the rows of the catalogue are each on one. */
export interface Spot {
  type: Schemas["BetType"];
  number?: number | null;
  faces?: number[] | null;
}

export const keyOf = ({ type, number, faces }: Spot): string => `${type} ${faces?.join("-") ?? number ?? ""}`;

/** "Don't come odds 6", from `dontComeOdds`. */
export function spotName(spot: Spot): string {
  const words = keyOf(spot)
    .replaceAll(/(?<=[a-z])(?=[A-Z\d])/gu, " ")
    .toLowerCase()
    .replace("dont", "don't")
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const isOdds = ({ type }: Spot): boolean => type.endsWith("Odds");

const CALLABLE: Spot["type"][] = ["place", "buy", "placeToLose", "lay", "hardway"];

export const canBeCalled = (spot: Spot): boolean => isOdds(spot) || CALLABLE.includes(spot.type);
