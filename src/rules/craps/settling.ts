import { type Purse, release } from "../coins.js";
import { BETS } from "./bets/definitions.js";
import type { Verdict } from "./bets/decisions.js";
import { netWin } from "./bets/payouts.js";
import { outcomeOf, pointAfter, type Roll } from "./rolls.js";
import { held, type Stake, isWorking } from "./bets/spots.js";
import type { CrapsRules, RollOutcome, Settlement, Table } from "./table.js";

export interface RollResult {
  outcome: RollOutcome;
  moves: { betId: string; number: number }[];
  settlements: Settlement[];
}

/** What a verdict does to balance + inPlay. */
export function netOf(bet: Stake, verdict: NonNullable<Verdict>, rules: CrapsRules): number {
  if (verdict === "push") return 0;
  return verdict === "lose" ? -held(bet) : netWin(bet, bet.amount, verdict, rules);
}

/** One roll: settles every bet against the table as it was, moves the come bets, and then moves the point. */
export function settleRoll(table: Table, roll: Roll, purseOf: (playerId: string) => Purse): RollResult {
  const { total } = roll;
  const outcome = outcomeOf(total, table.point, table.rules);
  const result: RollResult = { outcome, moves: [], settlements: [] };
  // Most rolls decide nothing, so the array is compacted in place to avoid allocating a new one.
  const { bets } = table;
  let remaining = 0;

  for (const bet of bets) {
    const definition = BETS[bet.type];
    let verdict = definition.decide(bet, roll, table);
    // A bet that is off stays as it is, but odds cannot outlive their base.
    if (verdict !== undefined && !isWorking(bet, table)) verdict = definition.odds && "push";

    const { id: betId, number } = bet;
    if (verdict === undefined) {
      definition.advance?.(bet, roll, table);
      bet.started = true;
      if (bet.number !== number) result.moves.push({ betId, number: total });
      bets[remaining++] = bet;
      continue;
    }

    const net = netOf(bet, verdict, table.rules);
    const betOutcome = typeof verdict === "string" ? verdict : "win";
    const staysUp = betOutcome === "win" && definition.staysUp === true;
    const { playerId, type, faces, amount } = bet;
    release(purseOf(playerId), staysUp ? 0 : held(bet), net);
    result.settlements.push({ betId, playerId, type, number, faces, amount, outcome: betOutcome, net, staysUp });
    if (staysUp) bets[remaining++] = bet;
  }

  while (bets.length > remaining) bets.pop();
  table.point = pointAfter(outcome, total, table.point);
  table.rollCount++;
  table.lastRoll = { dice: roll.dice, total, outcome };
  return result;
}
