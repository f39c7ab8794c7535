// What the house does: rolls, passes the dice to the next shooter, and clears the bets of players who leave.
import { countTimeout } from "../absence.js";
import { type Game, type Seat, seated } from "../game.js";
import { leave } from "../seats.js";
import { returnBet } from "./placing.js";
import { betRecord, type CrapsAction, type CrapsPlay } from "./play.js";
import { rollOf } from "./rolls.js";
import { settleRoll } from "./settling.js";
import { rides } from "./bets/spots.js";
import type { Bet } from "./table.js";

export function shooterOf({ id, play }: Game<CrapsPlay>): string {
  if (play.shooterId === null) throw new Error(`${id} has no shooter`);
  return play.shooterId;
}

/** The next seat round the table that is staying. The shooter keeps the dice if there is none. */
function nextShooter(game: Game<CrapsPlay>, leaving: readonly Seat[] = []): string {
  const shooterId = shooterOf(game);
  const after = game.seats.findIndex((seat) => seat.playerId === shooterId) + 1;
  const inTurn = [...game.seats.slice(after), ...game.seats.slice(0, after)];
  return inTurn.find((seat) => seat.status === "seated" && !leaving.includes(seat))?.playerId ?? shooterId;
}

function isBust(action: CrapsAction, { playerId }: Seat): boolean {
  const { balance, inPlay } = action.purse(playerId);
  return balance + inPlay < action.play.rules.minBet;
}

export function throwDice(action: CrapsAction, cause: "shooter" | "clock" | "end" = "shooter"): void {
  const { game, play } = action;
  const playerId = shooterOf(game);
  const roll = rollOf(action.rollDie(), action.rollDie());
  const { outcome, moves, settlements } = settleRoll(play, roll, (id) => action.purse(id));
  // Worked out before the event, so that it never names a bust seat as the next shooter.
  const bust = game.status === "open" ? seated(game).filter((seat) => isBust(action, seat)) : [];
  const losesDice = cause === "clock" || outcome === "sevenOut" || bust.some((seat) => seat.playerId === playerId);
  const nextShooterId = losesDice ? nextShooter(game, bust) : playerId;
  play.shooterId = nextShooterId;
  play.rollableMs = action.context.nowMs + play.rules.betSeconds * 1000;
  action.emit({
    type: "rolled",
    playerId,
    dice: roll.dice,
    total: roll.total,
    outcome,
    point: play.point,
    nextShooterId,
    moves,
    settlements,
    byServer: cause === "shooter" ? undefined : true,
  });
  for (const seat of bust) leave(action, seat, "bust");
}

export function timeOut(action: CrapsAction): void {
  const shooterId = shooterOf(action.game);
  throwDice(action, "clock");
  countTimeout(action, shooterId);
}

function returnWhatDoesNotRide(action: CrapsAction, bets: Bet[]): void {
  const { play } = action;
  for (const bet of bets.filter((open) => !rides(open, play))) {
    returnBet(play, bet, action.purse(bet.playerId));
    action.emit({ type: "betRemoved", bet: betRecord(bet, play) });
  }
}

export function clearSeat(action: CrapsAction, { playerId }: Seat): void {
  const { game, play } = action;
  returnWhatDoesNotRide(
    action,
    play.bets.filter((bet) => bet.playerId === playerId),
  );
  if (play.shooterId === playerId) play.shooterId = nextShooter(game);
}

export function playOut(action: CrapsAction): void {
  returnWhatDoesNotRide(action, action.play.bets);
  while (action.play.bets.length > 0) throwDice(action, "end");
}
