// Splits a strategy into parts that, while coins do not run short, have no effect on each other.
import { isComeBet } from "../strategies/betting.js";
import type { PlannedBet } from "../strategies/planning.js";
import { covers } from "../strategies/progress.js";

/** Whether what one bet does can depend on another. A new kind of condition must be added here. */
function watches(bet: PlannedBet, { spot }: PlannedBet): boolean {
  return (
    (bet.isOnPoint ? bet.spot.type === spot.type : covers(bet.spot, spot)) ||
    bet.base === spot.type ||
    (bet.comeBetsBelow !== null && isComeBet(spot)) ||
    bet.shooterWins?.of.includes(spot.type) === true
  );
}

/** Each part as the indexes of its bets, in their order. */
export function partsOf(bets: PlannedBet[]): number[][] {
  let parts: { bet: PlannedBet; index: number }[][] = [];
  for (const [index, bet] of bets.entries()) {
    const linked = parts.filter((part) => part.some((other) => watches(bet, other.bet) || watches(other.bet, bet)));
    parts = [...parts.filter((part) => !linked.includes(part)), [...linked.flat(), { bet, index }]];
  }
  return parts.map((part) => part.map(({ index }) => index).toSorted((a, b) => a - b));
}
