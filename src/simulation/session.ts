// One player's stay at one table. A session is plain data, so that it can pause on one thread and go on in another.
import type { Purse } from "../rules/coins.js";
import { returnBet } from "../rules/craps/placing.js";
import type { Roll } from "../rules/craps/rolls.js";
import { settleRoll } from "../rules/craps/settling.js";
import { rides } from "../rules/craps/spots.js";
import { emptyTable, type Table } from "../rules/craps/table.js";
import { replenishBets, type KeptBet, progress } from "./betting.js";
import type { Plan } from "./plan.js";
import { countFinalBankroll, countHand, type Hand, type Tally } from "./tally.js";

export interface Session {
  table: Table;
  purse: Purse;
  bets: KeptBet[];
  hand: Hand;
}

interface Thrower {
  roll(): Roll;
}

export function newSession({ rules, bankroll, bets }: Plan): Session {
  return {
    table: emptyTable(rules),
    purse: { balance: bankroll, inPlay: 0 },
    bets: bets.map((planned) => ({ planned, stake: planned.amount })),
    hand: { wagered: 0, net: 0 },
  };
}

function endHand({ hand }: Session, tally: Tally): void {
  countHand(tally, hand);
  hand.wagered = 0;
  hand.net = 0;
}

function settle(session: Session, roll: Roll, tally: Tally): void {
  const { table, purse, bets, hand } = session;
  const { outcome, settlements } = settleRoll(table, roll, () => purse);
  for (const settlement of settlements) {
    hand.wagered += settlement.amount;
    hand.net += settlement.net;
    progress(bets, settlement);
  }
  if (outcome === "sevenOut") endHand(session, tally);
}

export function isOver({ table, purse }: Session, plan: Plan): boolean {
  const net = purse.balance + purse.inPlay - plan.bankroll;
  if (table.rollCount >= plan.rolls || net >= plan.stopWin || -net >= plan.stopLoss) return true;
  return table.bets.length === 0 && purse.balance < plan.cheapestBet;
}

export function betAndRoll(session: Session, dice: Thrower, tally: Tally): void {
  replenishBets(session.table, session.purse, session.bets);
  settle(session, dice.roll(), tally);
  tally.rolls++;
}

/** Ends it as a real game ends: bets that ride are played out, and the rest are returned. */
export function finish(session: Session, dice: Thrower, tally: Tally): void {
  const { table, purse } = session;
  for (const bet of table.bets.filter((open) => !rides(open, table))) returnBet(table, bet, purse);
  while (table.bets.length > 0) {
    settle(session, dice.roll(), tally);
    tally.playOutRolls++;
  }
  endHand(session, tally);
  countFinalBankroll(tally, purse.balance, 1);
}
