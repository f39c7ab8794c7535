// How a strategy of data bets. The real craps rules validate each bet and move the coins.
import { oddsStake, type Range } from "../../rules/craps/bets/limits.js";
import { addWhatFits, callBet } from "../../rules/craps/placing.js";
import type { RollResult } from "../../rules/craps/settling.js";
import { betOn, isRemovable, pointOf, rides } from "../../rules/craps/bets/spots.js";
import type { Call, Spot, Table } from "../../rules/craps/table.js";
import { covers, dependsOnResults, type KeptBet, progress, startShooter } from "./progress.js";
import { type Bettor, PLAYER, resize, type Seat } from "./seat.js";

export function isComeBet({ type }: Spot): boolean {
  return type === "come" || type === "dontCome";
}

function comeBetsOn({ bets }: Table): number {
  return bets.reduce((count, bet) => (isComeBet(bet) ? count + 1 : count), 0);
}

function isWanted({ planned: { wantedAt, comeBetsBelow, shooterWins }, wins }: KeptBet, table: Table): boolean {
  return (
    wantedAt[table.point ?? 0] === true &&
    (shooterWins === null || (wins >= shooterWins.min && wins <= shooterWins.max)) &&
    (comeBetsBelow === null || comeBetsOn(table) < comeBetsBelow)
  );
}

function add({ table, purse }: Seat, spot: Spot, call: Call | null, wanted: Range): void {
  const bet = addWhatFits(table, PLAYER, spot, wanted, purse);
  if (bet && call !== null) callBet(bet, call);
}

/** A new bet needs its smallest stake. If the balance covers that but not the current stake, all of it is bet. */
function replenishBet(seat: Seat, { planned: { spot, call, smallestStake }, stake }: KeptBet): void {
  const bet = betOn(seat.table, PLAYER, spot);
  if (!bet) add(seat, spot, call, { min: smallestStake, max: stake });
  else if (bet.amount === stake || rides(bet, seat.table)) return;
  else if (bet.amount < stake) add(seat, spot, call, { min: 1, max: stake - bet.amount });
  else resize(seat, bet, stake);
}

/** Puts odds behind each base that waits on a number and has none. */
function replenishOdds(seat: Seat, { planned, stake }: KeptBet): void {
  const { table } = seat;
  const { multiple, call } = planned;
  for (const base of table.bets) {
    if (base.type !== planned.base) continue;
    const number = pointOf(base, table);
    if (number === null || number !== (planned.spot.number ?? number)) continue;
    const spot = { type: planned.spot.type, number, faces: null };
    if (betOn(table, PLAYER, spot)) continue;
    const max =
      multiple === null ? stake : oddsStake(spot, base.amount, multiple === "max" ? table.rules.odds : multiple);
    add(seat, spot, call, { min: 1, max });
  }
}

export class DataBettor implements Bettor {
  // Most bets need none of these steps, so each step has a list of its own.
  private readonly comingDown: KeptBet[];
  private readonly calledOff: KeptBet[];
  private readonly learning: KeptBet[];

  constructor(
    private readonly seat: Seat,
    private readonly bets: KeptBet[],
  ) {
    this.comingDown = bets.filter(({ planned }) => planned.takeDown);
    this.calledOff = bets.filter(({ planned }) => planned.call === "off");
    this.learning = bets.filter(dependsOnResults);
  }

  bet(): boolean {
    const { seat } = this;
    const { table } = seat;
    // First, so that their coins are free for the other bets.
    for (const bet of this.comingDown) this.takeDownIfEnded(bet);
    const point = table.point ?? 0;
    for (const bet of this.bets) {
      if (bet.planned.placeableAt[point] !== true || !isWanted(bet, table)) continue;
      // What has just come down can have made it wanted again.
      if (bet.planned.takeDown) bet.wasWanted = true;
      if (bet.planned.base === null) replenishBet(seat, bet);
      else replenishOdds(seat, bet);
    }
    if (this.calledOff.length > 0) this.updateCalls();
    return true;
  }

  learn({ outcome, settlements }: RollResult, point: number | null): void {
    for (const bet of this.learning) {
      for (const settlement of settlements) progress(bet, settlement, point);
      if (outcome === "sevenOut") startShooter(bet);
    }
  }

  private anyWants(bets: KeptBet[], spot: Spot): boolean {
    return bets.some((bet) => covers(bet.planned.spot, spot) && isWanted(bet, this.seat.table));
  }

  private takeDownIfEnded(kept: KeptBet): void {
    const { table } = this.seat;
    const { wasWanted } = kept;
    kept.wasWanted = isWanted(kept, table);
    if (kept.wasWanted || !wasWanted) return;
    for (const bet of table.bets.filter((open) => covers(kept.planned.spot, open)))
      if (isRemovable(bet, table) && !this.anyWants(this.bets, bet)) resize(this.seat, bet, 0);
  }

  private updateCalls(): void {
    for (const bet of this.seat.table.bets) {
      if (this.anyWants(this.calledOff, bet)) callBet(bet, "off");
      else if (bet.call === "off")
        callBet(bet, this.bets.some(({ planned }) => planned.call === "on" && covers(planned.spot, bet)) ? "on" : null);
    }
  }
}
