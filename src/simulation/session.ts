// One player's stay at one table.
import type { Purse } from "../rules/coins.js";
import { returnBet } from "../rules/craps/placing.js";
import type { Roll } from "../rules/craps/rolls.js";
import { settleRoll } from "../rules/craps/settling.js";
import { rides } from "../rules/craps/bets/spots.js";
import { emptyTable, type RollOutcome, type Table } from "../rules/craps/table.js";
import type { Thrower } from "./dice.js";
import type { Memo } from "./memo/memo.js";
import { recallRoll, restore } from "./memo/recall.js";
import type { Plan } from "./plan.js";
import type { Expectation } from "./results/expectation.js";
import { countHand, type Hand, type Tally } from "./results/tally.js";
import { extend, type Path } from "./results/timeline.js";
import { MAX_TRACED_BETS, tracedBets } from "./results/trace.js";
import { type KeptBet, keptBet } from "./strategies/progress.js";
import type { Bettor } from "./strategies/seat.js";

/** Plain data, so that a session can pause on one thread and go on in another. */
export interface Session {
  table: Table;
  purse: Purse;
  bets: KeptBet[];
  hand: Hand;
  sevenOuts: number;
  peak: number;
  drawdown: number;
  /** How many bets its trace has listed, or null if it has none. */
  tracedBets: number | null;
  path: Path | null;
}

/** A session with all that it needs on one thread. */
export interface Stay {
  plan: Plan;
  session: Session;
  bettor: Bettor;
  dice: Thrower;
  tally: Tally;
  expectation: Expectation;
  memo: Memo | undefined;
}

/** How much more may be done before a pause. The unit is about the time that one bet takes for one roll in full. */
export interface Budget {
  work: number;
}

/** Measured: a roll from the memo takes about as long as this share of a unit, for itself and for each part. */
const RECALLED_WORK = 1 / 5;
/** The main thread takes in a slice's trace in one piece, so that piece is kept small. */
const TRACED_WORK = 30;

export function newSession({ rules, bankroll, bets, trace, followedSessions }: Plan, index: number): Session {
  return {
    table: emptyTable(rules),
    purse: { balance: bankroll, inPlay: 0 },
    bets: bets.map(keptBet),
    hand: { wagered: 0, net: 0 },
    sevenOuts: 0,
    peak: bankroll,
    drawdown: 0,
    tracedBets: trace && index === 0 ? 0 : null,
    path: index < followedSessions ? { stride: 1, bankrolls: [bankroll] } : null,
  };
}

function bankrollOf({ purse }: Session): number {
  return purse.balance + purse.inPlay;
}

function endHand({ hand }: Session, tally: Tally): void {
  countHand(tally, hand);
  hand.wagered = 0;
  hand.net = 0;
}

function afterRoll(session: Session, outcome: RollOutcome, tally: Tally): void {
  const bankroll = bankrollOf(session);
  session.peak = Math.max(session.peak, bankroll);
  session.drawdown = Math.max(session.drawdown, session.peak - bankroll);
  if (outcome !== "sevenOut") return;
  session.sevenOuts++;
  endHand(session, tally);
}

function settle({ session, bettor, tally, expectation }: Stay, roll: Roll): void {
  const { table, purse, hand } = session;
  const { point } = table;
  const result = settleRoll(table, roll, () => purse);
  for (const settlement of result.settlements) {
    hand.wagered += settlement.amount;
    hand.net += settlement.net;
    expectation.countSettlement(settlement);
  }
  bettor.learn(result, point);
  afterRoll(session, result.outcome, tally);
}

function settleAndTrace(stay: Stay, roll: Roll, betsSoFar: number): void {
  const { session, tally } = stay;
  const { point } = session.table;
  const bets = tracedBets(session.table);
  const before = bankrollOf(session);
  settle(stay, roll);
  const bankroll = bankrollOf(session);
  tally.trace.push({ dice: roll.dice, point, bets, net: bankroll - before, bankroll });
  // Beyond the limit the run will be refused, so no more is recorded.
  session.tracedBets = betsSoFar + bets.length > MAX_TRACED_BETS ? null : betsSoFar + bets.length;
}

function playRoll(stay: Stay, roll: Roll): void {
  if (stay.session.tracedBets === null) settle(stay, roll);
  else settleAndTrace(stay, roll, stay.session.tracedBets);
}

function isOver(session: Session, plan: Plan): boolean {
  const { table, purse } = session;
  const net = bankrollOf(session) - plan.bankroll;
  if (table.rollCount >= plan.rolls || session.sevenOuts >= plan.shooters) return true;
  if (net >= plan.stopWin || -net >= plan.stopLoss) return true;
  return purse.inPlay === 0 && purse.balance < plan.cheapestBet;
}

/** As a real game ends: bets that ride are played out, and the rest are returned. */
function playOut(stay: Stay): void {
  const { table, purse } = stay.session;
  for (const bet of table.bets.filter((open) => !rides(open, table))) returnBet(table, bet, purse);
  for (; table.bets.length > 0; stay.tally.playOutRolls++) playRoll(stay, stay.dice.roll());
}

function finish(stay: Stay): void {
  const { plan, session, tally } = stay;
  const rolls = session.table.rollCount;
  if (plan.dice === null) playOut(stay);
  endHand(session, tally);
  const final = bankrollOf(session);
  tally.finalBankrolls.push(final);
  tally.drawdowns.push(session.drawdown);
  if (session.path) tally.paths.push({ ...session.path, rolls, final });
}

function countRoll({ session, tally }: Stay): void {
  tally.rolls++;
  if (session.path) extend(session.path, session.table.rollCount, bankrollOf(session));
}

/** Stops at the first roll that the memo cannot give, such as when coins run short, and returns that roll. */
function playFromMemo(stay: Stay, memo: Memo, budget: Budget): Roll | undefined {
  const { plan, session, dice, tally } = stay;
  const markers = memo.markersAt(session);
  if (!markers) return undefined;
  let unplayed: Roll | undefined;
  while (budget.work > 0 && !isOver(session, plan)) {
    const roll = dice.roll();
    const outcome = recallRoll(memo, markers, session, roll);
    if (outcome === undefined) {
      unplayed = roll;
      break;
    }
    afterRoll(session, outcome, tally);
    countRoll(stay);
    budget.work -= (1 + markers.length) * RECALLED_WORK;
  }
  restore(markers, session);
  return unplayed;
}

/** Plays to the session's end and returns true, unless the budget runs out first. */
export function play(stay: Stay, budget: Budget): boolean {
  const { plan, session, bettor, dice, memo } = stay;
  // A trace needs the whole table at each roll.
  let thrown = memo && session.tracedBets === null ? playFromMemo(stay, memo, budget) : undefined;
  const work = Math.max(1, plan.bets.length);
  while (!isOver(session, plan)) {
    // What code remembers cannot move to another thread, so it pauses only before its first roll.
    if (budget.work <= 0 && (plan.code === null || session.table.rollCount === 0)) return false;
    if (!bettor.bet()) break;
    playRoll(stay, thrown ?? dice.roll());
    thrown = undefined;
    countRoll(stay);
    budget.work -= session.tracedBets === null ? work : work * TRACED_WORK;
    memo?.earn();
  }
  const { rollCount } = session.table;
  finish(stay);
  budget.work -= work * (1 + session.table.rollCount - rollCount);
  return true;
}
