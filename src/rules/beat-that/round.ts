// How a round runs, from the stakes to the winners.
import { countTimeout } from "../absence.js";
import { canStake, portion, release, stake } from "../coins.js";
import { type Seat, seated, seatOf } from "../game.js";
import { endGame, leave } from "../seats.js";
import { bestNumber, distance } from "./numbers.js";
import {
  type BeatThatAction,
  COMPUTER,
  type OpenTurn,
  openTurn,
  type Round,
  scoreboard,
  type Turn,
  withComputer,
} from "./play.js";

export function nextRoundPlayers({ game, play }: BeatThatAction): string[] {
  return withComputer(
    seated(game).map((seat) => seat.playerId),
    play,
  );
}

function cannotPay(action: BeatThatAction, seat: Seat): boolean {
  const { rules } = action.play;
  return rules.stake > 0 && !canStake(action.purse(seat.playerId), rules.stake);
}

/** Removes the seats that cannot pay the stake, and returns whether there were any. */
export function unseatBustPlayers(action: BeatThatAction): boolean {
  const bust = seated(action.game).filter((seat) => cannotPay(action, seat));
  for (const seat of bust) leave(action, seat, "bust");
  return bust.length > 0;
}

export function startRound(action: BeatThatAction): void {
  const { game, play } = action;
  const { rules } = play;
  const index = (play.round?.index ?? 0) + 1;
  const playerIds = nextRoundPlayers(action);
  if (rules.stake > 0) for (const seat of seated(game)) stake(action.purse(seat.playerId), rules.stake);
  play.round = { index, playerIds, waiting: [...playerIds], turns: [], toBeat: null, ahead: [], idle: [] };
  action.emit({ type: "roundStarted", index, goal: rules.goal, target: rules.target, stake: rules.stake });
}

export function rollTurn(action: BeatThatAction, { round, playerId }: OpenTurn, byServer?: true): Turn {
  const dice = Array.from({ length: action.play.rules.dice }, () => action.rollDie());
  const turn = { playerId, dice, number: null, best: null };
  round.turns.push(turn);
  action.emit({ type: "rolled", playerId, dice, byServer });
  return turn;
}

interface Arranging {
  /** Without it, the best number is made. */
  byHand?: number;
  byServer?: true | undefined;
}

export function arrangeTurn(
  action: BeatThatAction,
  round: Round,
  turn: Turn,
  { byHand, byServer }: Arranging = {},
): void {
  const { rules } = action.play;
  const { playerId } = turn;
  const best = bestNumber(turn.dice, rules);
  const number = byHand ?? best;
  turn.number = number;
  turn.best = best;
  action.restartClock();
  action.emit({ type: "arranged", playerId, number, best, byHand: byHand !== undefined, byServer });

  const lead = round.toBeat === null ? Infinity : distance(round.toBeat, rules) - distance(number, rules);
  if (lead > 0) {
    round.toBeat = number;
    round.ahead = [];
  }
  if (lead >= 0) round.ahead.push(playerId);
  round.waiting.shift();
  if (round.waiting.length > 0) return;

  if (rules.ties === "reroll" && round.ahead.length > 1) {
    round.waiting = round.ahead;
    round.ahead = [];
    round.toBeat = null;
  } else endRound(action, round);
}

function playBest(action: BeatThatAction, turn: OpenTurn): void {
  const byServer = turn.playerId === COMPUTER ? undefined : true;
  arrangeTurn(action, turn.round, turn.rolled ?? rollTurn(action, turn, byServer), { byServer });
}

/** Plays each turn that nobody else will: the computer's, those of seats that have left, and all once the game is ending. */
export function playServerTurns(action: BeatThatAction): void {
  const { game, play } = action;
  for (let turn = openTurn(play); turn; turn = openTurn(play)) {
    if (game.status === "open" && seatOf(game, turn.playerId)?.status === "seated") return;
    playBest(action, turn);
  }
}

/** Stakes must be won by someone. Without them, the server would only be scoring for players who never played. */
export function playOut(action: BeatThatAction): void {
  const { play } = action;
  if (play.rules.stake > 0) playServerTurns(action);
  else if (openTurn(play)) play.round = null;
}

function endRound(action: BeatThatAction, { index, playerIds, ahead: winners, idle }: Round): void {
  const { game, play } = action;
  const { rules } = play;
  const prize = portion(rules.stake, { win: playerIds.length, per: winners.length });
  for (const playerId of winners) play.points[playerId] = (play.points[playerId] ?? 0) + 1;
  for (const playerId of rules.stake > 0 ? playerIds : []) {
    const net = (winners.includes(playerId) ? prize : 0) - rules.stake;
    if (playerId === COMPUTER) play.computerNet += net;
    else release(action.purse(playerId), rules.stake, net);
  }
  action.emit({ type: "roundEnded", index, playerIds, winners, prize, points: scoreboard(game) });

  if (game.status === "ended") return;
  const hasWinner = winners.some((playerId) => (play.points[playerId] ?? 0) >= (rules.points ?? Infinity));
  if (hasWinner || index === rules.rounds) endGame(action, "finished");
  else if (rules.stake > 0) {
    // Otherwise the others could play round after round on an absent player's coins.
    for (const seat of seated(game)) if (idle.includes(seat.playerId)) leave(action, seat, "idle");
    unseatBustPlayers(action);
  }
}

export function timeOut(action: BeatThatAction): void {
  const turn = openTurn(action.play);
  if (!turn) return;
  turn.round.idle.push(turn.playerId);
  playBest(action, turn);
  playServerTurns(action);
  countTimeout(action, turn.playerId);
}
