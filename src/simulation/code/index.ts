// The package's export `dicehall/simulation`: the types for a strategy that is written as code.
import type { Range } from "../../rules/craps/bets/limits.js";
import type { BetRequest } from "../../rules/craps/requests.js";
import type * as Craps from "../../rules/craps/table.js";

export type { BetRequest };
export type BetType = Craps.BetType;

/** A place on the layout, such as `{ type: "place", number: 6 }`. A `Bet` will do. */
export type Spot = Pick<BetRequest, "type" | "number" | "faces">;

export type Bet = Readonly<
  Pick<Craps.Bet, "type" | "number" | "faces" | "amount" | "call" | "progress"> & {
    working: boolean;
    removable: boolean;
  }
>;

export type Settlement = Readonly<Omit<Craps.Settlement, "betId" | "playerId">>;

export interface Shooter {
  /** From 1. It goes up after each seven-out. */
  readonly number: number;
  readonly rolls: number;
  /** How many bets have won on this shooter's rolls. */
  readonly wins: number;
  readonly net: number;
}

/** The table before a roll. A move that the rules forbid throws an error, with the `code` that the API would give. */
export interface Table<Memory extends object = Record<string, unknown>> {
  readonly rules: Readonly<Craps.CrapsRules>;
  /** The command's `--unit`. */
  readonly unit: number;
  readonly point: number | null;
  readonly rollCount: number;
  readonly lastRoll: Readonly<Craps.Table["lastRoll"]>;
  /** What the last roll decided. */
  readonly settlements: readonly Settlement[];
  readonly shooter: Shooter;
  readonly bets: readonly Bet[];
  /** The coins that are free to bet. */
  readonly balance: number;
  /** The balance and the coins on the table. */
  readonly bankroll: number;
  /** For the strategy's own use. It is empty at the start of each session. */
  readonly memory: Partial<Memory>;

  find(this: void, spot: Spot): Bet | undefined;
  /** The least and the most that can be added to a spot now, or undefined if nothing can. */
  allowed(this: void, spot: Spot): Range | undefined;
  /** Places a bet, or adds to the one on its spot. If the balance is short, it does nothing and returns false. */
  bet(this: void, bet: BetRequest): boolean;
  /** As `bet`, but places, raises or cuts the bet so that it comes to `amount`. */
  keep(this: void, bet: BetRequest): boolean;
  /** Takes a bet down, with its odds. False if there is none. */
  takeDown(this: void, spot: Spot): boolean;
  /** Ends the session in place of the next roll. */
  stop(this: void): void;
}

/** The default export of a strategy's file. It is called before each roll. */
export type Strategy<Memory extends object = Record<string, unknown>> = (table: Table<Memory>) => void;
