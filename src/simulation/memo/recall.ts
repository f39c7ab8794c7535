// Plays a session's rolls from the memo, for as long as that gives just what playing them in full would.
import { canStake, type Purse } from "../../rules/coins.js";
import type { Roll } from "../../rules/craps/rolls.js";
import type { RollOutcome } from "../../rules/craps/table.js";
import type { Hand } from "../results/tally.js";
import type { Marker, Memo } from "./memo.js";
import { copyOfBet, indexOf, type State } from "./steps.js";

interface Recalled extends State {
  purse: Purse;
  hand: Hand;
}

/**
 * Bets and rolls, or does nothing and returns undefined. It keeps the session's coins and its count of rolls up to
 * date, and leaves the rest to `restore`.
 */
export function recallRoll(memo: Memo, markers: Marker[], session: Recalled, roll: Roll): RollOutcome | undefined {
  const { table, purse, hand } = session;
  const index = indexOf(roll);
  let needs = 0;
  for (const marker of markers) {
    marker.step = marker.position.steps[index] ?? memo.workOut(marker, roll);
    if (!marker.step) return undefined;
    needs += marker.step.needs;
  }
  const bankroll = purse.balance + purse.inPlay;
  // An account can also be too rich to bet, and bets that come down add to its balance.
  if (needs > purse.balance || !canStake({ balance: bankroll, inPlay: 0 }, needs)) return undefined;

  let net = 0;
  let inPlay = 0;
  let outcome: RollOutcome = "none";
  for (const marker of markers) {
    const { step } = marker;
    if (!step) continue;
    step.times++;
    hand.wagered += step.wagered;
    net += step.net;
    inPlay += step.inPlay;
    outcome = step.outcome;
    marker.position = step.next;
  }
  hand.net += net;
  purse.inPlay = inPlay;
  purse.balance = bankroll + net - inPlay;
  table.rollCount++;
  table.lastRoll = { dice: roll.dice, total: roll.total, outcome };
  return outcome;
}

/** Puts the parts together again, so that the session can go on without the memo. */
export function restore(markers: Marker[], { table, bets }: State): void {
  table.bets = [];
  for (const { part, position } of markers) {
    table.point = position.table.point;
    for (const bet of position.table.bets) table.bets.push(copyOfBet(bet));
    position.bets.forEach(({ stake, step, wins, wasWanted }, place) => {
      const bet = bets[part.indexes[place] ?? -1];
      if (!bet) return;
      bet.stake = stake;
      bet.step = step;
      bet.wins = wins;
      bet.wasWanted = wasWanted;
    });
  }
}
