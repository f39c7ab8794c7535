// A session roll by roll.
import { z } from "zod";
import { Coins } from "../../rules/coins.js";
import { CoinChange } from "../../rules/counts.js";
import { BetAmount } from "../../rules/craps/requests.js";
import { isWorking } from "../../rules/craps/bets/spots.js";
import { BetType, type Table } from "../../rules/craps/table.js";

// A trace is held in memory until its run ends.
export const MAX_TRACED_ROLLS = 10_000;
export const MAX_TRACED_BETS = 60_000;

export const DiceRoll = z.array(z.int().min(1).max(6)).length(2);
const Total = z.int().min(2).max(12);

const TracedBet = z
  .object({
    type: BetType,
    number: Total.nullable(),
    faces: DiceRoll.nullable(),
    amount: BetAmount,
    working: z.boolean().describe("False if it was off."),
  })
  .meta({ id: "TracedBet" });
type TracedBet = z.infer<typeof TracedBet>;

export const TracedRoll = z
  .object({
    dice: DiceRoll,
    point: Total.nullable().describe("The point that the roll was made with. Null on a come-out."),
    bets: z.array(TracedBet).describe("The bets that the roll met."),
    net: CoinChange.describe("What the roll won or lost."),
    bankroll: Coins.describe("After the roll, with the coins on the table."),
  })
  .meta({ id: "TracedRoll" });
export type TracedRoll = z.infer<typeof TracedRoll>;

export function tracedBets(table: Table): TracedBet[] {
  return table.bets.map((bet) => {
    const { type, number, faces, amount } = bet;
    return { type, number, faces, amount, working: isWorking(bet, table) };
  });
}
