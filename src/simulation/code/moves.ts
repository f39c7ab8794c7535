// What code can ask of the table. Its arguments are checked as a request's would be, and the real rules decide.
import { z } from "zod";
import { addableRange } from "../../rules/craps/bets/limits.js";
import { addToSpot, callBet, newBet, spotOf } from "../../rules/craps/placing.js";
import { BetRequest } from "../../rules/craps/requests.js";
import { betOn, isRemovable, isWorking } from "../../rules/craps/bets/spots.js";
import type * as Craps from "../../rules/craps/table.js";
import { invalid, Refusal } from "../../rules/refusal.js";
import { PLAYER, resize, type Seat } from "../strategies/seat.js";
import type { Bet, Table } from "./index.js";

const SpotArgument = BetRequest.extend({ amount: z.unknown().optional() });

/** A bet that was read from the table can be handed back. On its own, `working` is a mistake for `call`. */
function withoutViewFields(argument: unknown): unknown {
  if (!(argument instanceof Object && "progress" in argument && "working" in argument && "removable" in argument))
    return argument;
  const { progress: _, working: __, removable: ___, ...request } = argument;
  return request;
}

type Moves = Pick<Table, "find" | "allowed" | "bet" | "keep" | "takeDown">;

function checked<T>(schema: z.ZodType<T>, move: keyof Moves, argument: unknown): T {
  const result = schema.safeParse(withoutViewFields(argument));
  if (result.success) return result.data;
  const [first] = result.error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
  throw invalid("", `table.${move}: ${first}.`);
}

/** A copy, so that code cannot change the table by writing to it. */
export function betView(bet: Craps.Bet, table: Craps.Table): Bet {
  const { type, number, faces, amount, call, progress } = bet;
  return {
    type,
    number,
    faces: faces && [...faces],
    amount,
    call,
    progress: progress && [...progress],
    working: isWorking(bet, table),
    removable: isRemovable(bet, table),
  };
}

function put(seat: Seat, request: BetRequest, isTotal: boolean): boolean {
  const { table, purse } = seat;
  const spot = spotOf(table, request, "");
  const existing = betOn(table, PLAYER, spot);
  const total = request.amount + (isTotal ? 0 : (existing?.amount ?? 0));
  // Tried on a spare bet first, so that a refusal changes nothing.
  if (request.call) callBet(newBet("", PLAYER, spot), request.call);
  try {
    if (existing && existing.amount !== total) resize(seat, existing, total);
    const bet = existing ?? addToSpot(table, PLAYER, spot, total, purse);
    if (request.call !== undefined) callBet(bet, request.call);
    return true;
  } catch (error) {
    // Running short is part of the game, where any other refusal is a mistake in the strategy.
    if (error instanceof Refusal && error.code === "insufficient-funds") return false;
    throw error;
  }
}

export function movesAt(seat: Seat): Moves {
  const { table, purse } = seat;
  const spotIn = (move: keyof Moves, spot: unknown): Craps.Spot => spotOf(table, checked(SpotArgument, move, spot), "");
  return {
    find: (spot) => {
      const bet = betOn(table, PLAYER, spotIn("find", spot));
      return bet && betView(bet, table);
    },
    allowed: (spot) => addableRange(table, PLAYER, spotIn("allowed", spot), purse),
    bet: (bet) => put(seat, checked(BetRequest, "bet", bet), false),
    keep: (bet) => put(seat, checked(BetRequest, "keep", bet), true),
    takeDown: (spot) => {
      const bet = betOn(table, PLAYER, spotIn("takeDown", spot));
      if (bet) resize(seat, bet, 0);
      return bet !== undefined;
    },
  };
}
