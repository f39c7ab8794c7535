// The actions of Beat That.
import { markPresent } from "../absence.js";
import { requestedSeats } from "../action.js";
import { listOf } from "../events.js";
import { actsForHost, seatOf } from "../game.js";
import { invalid, Refusal } from "../refusal.js";
import { isArrangement } from "./numbers.js";
import { type BeatThatAction, type OpenTurn, openTurn } from "./play.js";
import { type RulesChange, targetFault } from "./requests.js";
import { arrangeTurn, nextRoundPlayers, playServerTurns, rollTurn, startRound, unseatBustPlayers } from "./round.js";

function requireTwoSeats(action: BeatThatAction): void {
  if (nextRoundPlayers(action).length >= 2) return;
  throw new Refusal("too-few-players", "A round needs two seats, counting the computer. Seat another player first.");
}

function requireRollDue(action: BeatThatAction, { playerId, rolled }: OpenTurn): void {
  action.takeTurn(playerId);
  if (!rolled) return;
  throw new Refusal(
    "arrangement-due",
    `${action.context.nameOf(playerId)} must first make a number from ${listOf(rolled.dice)}.`,
    { playerId },
  );
}

function rollAndPlayOn(action: BeatThatAction, turn: OpenTurn): void {
  // One request can roll for many seats, and only one of them is its acting seat.
  markPresent(seatOf(action.game, turn.playerId));
  const rolled = rollTurn(action, turn);
  if (action.play.rules.arrange === "manual") return;
  arrangeTurn(action, turn.round, rolled);
  playServerTurns(action);
}

export function roll(action: BeatThatAction): void {
  if (!openTurn(action.play)) {
    requireTwoSeats(action);
    const ownIds = action.ownSeats().map((seat) => seat.playerId);
    const wentBust = unseatBustPlayers(action);
    const [first = "", second] = nextRoundPlayers(action);
    // Throwing would roll back the removal of bust seats, leaving the game stuck on a seat that cannot pay.
    if (wentBust && (second === undefined || !ownIds.includes(first))) return;
    startRound(action);
  }
  const turn = openTurn(action.play);
  if (!turn) return;
  requireRollDue(action, turn);
  rollAndPlayOn(action, turn);
}

export function arrange(action: BeatThatAction, number: number): void {
  action.ownSeats();
  const turn = openTurn(action.play);
  if (action.play.rules.arrange === "auto") {
    throw new Refusal(
      "nothing-to-arrange",
      'This game arranges the dice automatically. To arrange them by hand, the host sets the rule arrange to "manual".',
    );
  }
  if (turn) action.takeTurn(turn.playerId);
  if (!turn?.rolled) throw new Refusal("nothing-to-arrange", "No dice are waiting to be arranged. Roll first.");
  const { dice } = turn.rolled;
  if (!isArrangement(number, dice)) {
    throw new Refusal(
      "not-an-arrangement",
      `${number} cannot be made from ${listOf(dice)}. Use each die once, such as ${Number(dice.join(""))}.`,
    );
  }
  arrangeTurn(action, turn.round, turn.rolled, { byHand: number });
  playServerTurns(action);
}

export function playRound(action: BeatThatAction): void {
  const { game, play, context } = action;
  const open = openTurn(play);
  if (open) requireRollDue(action, open);
  else {
    requireTwoSeats(action);
    // A host with no seat may still start a round.
    if (!actsForHost(context.callerId, game) || context.playerId !== undefined) action.ownSeats();
    unseatBustPlayers(action);
    if (nextRoundPlayers(action).length < 2) return;
    startRound(action);
  }
  const own = requestedSeats(game, context);
  const isOwn = (playerId: string): boolean =>
    own.some((seat) => seat.playerId === playerId && seat.status === "seated");
  for (let turn = openTurn(play); turn && !turn.rolled && isOwn(turn.playerId); turn = openTurn(play))
    rollAndPlayOn(action, turn);
}

export function changeRules(action: BeatThatAction, change: RulesChange): void {
  const { play } = action;
  action.requireHost("change the rules");
  if (openTurn(play))
    throw new Refusal("round-open", "The rules can change only between rounds. Finish this round first.");
  const {
    dice = play.rules.dice,
    sides = play.rules.sides,
    goal = play.rules.goal,
    target = goal === "closest" ? play.rules.target : undefined,
    arrange: how = play.rules.arrange,
  } = change;
  const fault = targetFault({ goal, target });
  if (fault !== undefined) throw invalid("/rules/target", `${fault}.`);
  if (play.round) play.round.aim ??= { goal: play.rules.goal, target: play.rules.target };
  play.rules = { ...play.rules, dice, sides, goal, target, arrange: how };
  action.requireLoadedDiceFit("/rules/sides");
  action.emit({ type: "rulesChanged", rules: play.rules });
}
