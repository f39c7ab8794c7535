import type { Schemas } from "../../client/index.js";

/** A place for a bet. Bets, choices and the rows of the catalogue are each on one. */
export interface Spot {
  type: Schemas["BetType"];
  number?: number | null;
  faces?: number[] | null;
}

export const keyOf = ({ type, number, faces }: Spot): string => `${type} ${faces?.join("-") ?? number ?? ""}`;
