// The middle of the screen: whose turn it is, what to beat, and the one thing to press.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { lessonOf } from "../class/marks.js";
import { Clock } from "../game/clock.js";
import { WhatNext } from "../game/rematch.js";
import type { GameControls } from "../game/use-game.js";
import { Dice, Die } from "../parts/dice.js";
import { TaskNote } from "../parts/notes.js";
import { Go } from "../parts/page.js";
import { explained } from "../requests/reasons.js";
import { useTask } from "../requests/tasks.js";
import { useSession } from "../session.js";
import { inDice, nameOf } from "../words.js";
import { Arranger } from "./arranger.js";
import { RuleChanges } from "./rule-changes.js";
import { ShortOfStake, Stakes, Totals } from "./scores.js";
import { Chance, ToBeat } from "./to-beat.js";
import { Turns } from "./turns.js";
import { aimInWords, winning } from "./words.js";

type Game = Schemas["BeatThatGame"];
type Props = { play: GameControls<"beat-that"> };

export function headlineOf(game: Game): string {
  const { round, leaders } = game;
  if (game.status === "ended") return leaders.length > 0 ? `${winning(game, leaders)} the game!` : "The game is over";
  if (!round) return "Ready to roll?";
  return round.turn ? `${nameOf(game, round.turn.playerId)}'s turn` : `${winning(game, round.winners)}!`;
}

/** A round is always shown with the goal that it was played under, whatever the rules have become. */
function Goal({ play }: Props): JSX.Element {
  const { round, rules } = play.game;
  const isDone = round?.status === "done";
  return (
    <p class="goal">
      {round && `Round ${round.index}${rules.rounds === null ? "" : ` of ${rules.rounds}`} · `}
      {rules.points !== null && `First to ${rules.points} · `}
      {isDone ? "Won with" : "Make"} <b>{aimInWords(round ?? rules)}</b> <Clock play={play} />
    </p>
  );
}

/** Under a finished round: the chance to do better, or what is new if the rules have changed since. */
function Outlook({ play: { game, live }, round }: Props & { round: Schemas["Round"] }): JSX.Element | null {
  const { rules } = game;
  const isChanged =
    aimInWords(rules) !== aimInWords(round) ||
    live.lines.findLast(({ event }) => ["rulesChanged", "roundEnded"].includes(event.type))?.event.type ===
      "rulesChanged";
  if (!isChanged) return round.toBeat === null ? null : <Chance toBeat={round.toBeat} rules={rules} />;
  return (
    <p class="goal next">
      Next round: Make <b>{aimInWords(rules)}</b> from {inDice(rules.dice)}
      {rules.sides !== 6 && ` with ${rules.sides} sides`}
    </p>
  );
}

/** The dice of the turn, and the button that plays it. */
function Move({ play: { game, params, act, actsFor } }: Props): JSX.Element {
  const { client } = useSession();
  const task = useTask([game.version]);
  const { round, rules } = game;
  const turn = round?.turn;
  const seated = game.seats.filter(({ status }) => status === "seated");
  const isOurs = turn ? actsFor(turn.playerId) : seated.some(({ playerId }) => actsFor(playerId));
  const rolled = turn?.awaiting === "arrangement" ? round?.turns.at(-1)?.dice : undefined;

  // A new round starts with the first seat, which may be on another screen.
  const path = turn || actsFor(seated[0]?.playerId ?? null) ? "rolls" : "rounds";
  // A roll that arrives late must not play another turn than the one that was shown.
  const body = { ifVersion: game.version };
  const wording =
    lessonOf(game) === undefined ? {} : { "too-few-players": "A round needs two players. Ask your teacher." };
  const roll = (): void =>
    task.run(() => act(client.POST(`/v1/beat-that/games/{id}/${path}`, { params, body })).catch(explained(wording)));
  const arrange = (number: number): void =>
    task.run(() => act(client.POST("/v1/beat-that/games/{id}/arrangements", { params, body: { number } })));
  const waiting = turn ? `Waiting for ${nameOf(game, turn.playerId)}` : "You are watching";

  return (
    <>
      {rolled && isOurs ? (
        <Arranger key={round?.turns.length} dice={rolled} onDone={task.isBusy ? undefined : arrange} />
      ) : (
        <>
          {(turn || !round) && (
            <div class="dice big">
              {rolled ? <Dice faces={rolled} /> : Array.from({ length: rules.dice }, () => <Die />)}
            </div>
          )}
          <Go onClick={isOurs && !task.isBusy ? roll : undefined}>
            {isOurs ? (round && !turn ? "Play again" : "Roll the dice") : waiting}
          </Go>
        </>
      )}
      <TaskNote task={task} />
    </>
  );
}

function Ending({ play }: Props): JSX.Element {
  const { game } = play;
  const { round } = game;
  return (
    <>
      {game.endReason === "bust" && <p>Nobody has the coins to play on.</p>}
      <Totals game={game} />
      <Stakes play={play} />
      {lessonOf(game) === undefined ? <WhatNext game={game} /> : <p>Your teacher can start another game.</p>}
      {round && <p class="goal">The last round, for {aimInWords(round)}:</p>}
      {round && <Turns game={game} round={round} />}
    </>
  );
}

function Playing({ play }: Props): JSX.Element {
  const { game } = play;
  const { round, rules } = game;
  const isDone = round?.status === "done";
  return (
    <>
      {isDone && <Totals game={game} />}
      <Stakes play={play} />
      <ShortOfStake play={play} />
      {round?.turn && round.toBeat !== null && <ToBeat toBeat={round.toBeat} rules={rules} />}
      {isDone && <Turns game={game} round={round} />}
      {isDone && <Outlook play={play} round={round} />}
      <Move play={play} />
      {!round?.turn && play.isHost && <RuleChanges play={play} />}
      {round?.turn && <Turns game={game} round={round} />}
    </>
  );
}

export function Stage({ play }: Props): JSX.Element {
  const isOpen = play.game.status === "open";
  const headline = headlineOf(play.game);
  const stage = useRef<HTMLElement>(null);
  // Whoever plays with the page scrolled down must still see whose turn is next.
  useLayoutEffect(() => {
    const element = stage.current;
    if (element?.matches(":focus-within, :hover") && element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }, [headline]);
  return (
    <section class="stage" aria-label="Play" ref={stage}>
      {isOpen && <Goal play={play} />}
      <h2 aria-live="polite">{headline}</h2>
      {isOpen ? <Playing play={play} /> : <Ending play={play} />}
    </section>
  );
}
