// The middle of the screen: whose turn it is, what to beat, and the one thing to press.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { Dice, Die } from "../parts/dice.js";
import { Clock } from "../parts/game-page.js";
import { Go } from "../parts/page.js";
import { useSession } from "../session.js";
import type { GameControls } from "../use-game.js";
import { colourOf, listed, nameOf } from "../words.js";
import { Arranger } from "./arranger.js";
import { Chance, ToBeat } from "./to-beat.js";

type Game = Schemas["BeatThatGame"];

function winning(game: Game, playerIds: string[]): string {
  return `${listed(playerIds.map((id) => nameOf(game, id)))} ${playerIds.length === 1 ? "wins" : "win"}`;
}

function headlineOf(game: Game): string {
  const { round, leaders } = game;
  if (game.status === "ended") return leaders.length > 0 ? `${winning(game, leaders)} the game!` : "The game is over";
  if (!round) return "Ready to roll?";
  return round.turn ? `${nameOf(game, round.turn.playerId)}'s turn` : `${winning(game, round.winners)}!`;
}

/** Two numbers on either side of a target can be equally good. */
function ties({ target }: Schemas["Round"], number: number | null, other: number | null): boolean {
  if (target === null || number === null || other === null) return number === other;
  return Math.abs(number - target) === Math.abs(other - target);
}

function Turns({ game, round }: { game: Game; round: Schemas["Round"] }): JSX.Element {
  const made = round.turns.filter(({ number }) => number !== null);
  return (
    <ol class="turns" aria-label={`Round ${round.index}`}>
      {made.map(({ playerId, dice, number, best }, index) => (
        <li
          key={`${round.index} ${index}`}
          class={`${colourOf(game, playerId)} ${ties(round, number, round.toBeat) ? "ahead" : ""}`}
        >
          <bdi>{nameOf(game, playerId)}</bdi>
          <Dice faces={Array.from(String(number).padStart(dice.length, "0"), Number)} />
          <b>{number}</b>
          {!ties(round, number, best) && <small>{best} was possible</small>}
        </li>
      ))}
    </ol>
  );
}

export function Stage({ play }: { play: GameControls<"beat-that"> }): JSX.Element {
  const { client } = useSession();
  const { game, params, act, actsFor, task } = play;
  const { round, rules } = game;
  const turn = round?.turn;
  const isOpen = game.status === "open";
  const isOurs = turn
    ? actsFor(turn.playerId)
    : game.seats.some((seat) => seat.status === "seated" && actsFor(seat.playerId));
  const rolled = turn?.awaiting === "arrangement" ? round?.turns.at(-1)?.dice : undefined;
  const isArranging = rolled !== undefined && isOurs;
  // The rules can change after a round, and then its number is no longer one to beat.
  const isUnchanged =
    play.live.lines.findLast(({ event }) => ["rulesChanged", "roundEnded"].includes(event.type))?.event.type ===
    "roundEnded";

  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The arranger had the keyboard focus when it was unmounted.
    if (document.activeElement === document.body)
      stage.current?.querySelector<HTMLElement>(".go")?.focus({ preventScroll: true });
  }, [isArranging]);

  // A new round starts with the first seat, which may be on another screen.
  const opener = game.seats.find(({ status }) => status === "seated")?.playerId ?? null;
  const roll = (): void =>
    act(() => client.POST(`/v1/beat-that/games/{id}/${turn || actsFor(opener) ? "rolls" : "rounds"}`, { params }));
  const arrange = (number: number): void =>
    act(() => client.POST("/v1/beat-that/games/{id}/arrangements", { params, body: { number } }));
  const change = (changed: Schemas["BeatThatRulesChange"]["rules"]): void =>
    act(() => client.PATCH("/v1/beat-that/games/{id}", { params, body: { rules: changed } }));
  const otherGoal = rules.goal === "highest" ? "lowest" : "highest";
  const waiting = turn ? `Waiting for ${nameOf(game, turn.playerId)}` : "You are watching";

  return (
    <section class="stage" ref={stage} aria-label="Play">
      <p class="goal">
        {round && `Round ${round.index}${rules.rounds === null ? "" : ` of ${rules.rounds}`} · `}
        {rules.points !== null && `First to ${rules.points} · `}
        Make the <b>{rules.goal}</b> number
        {rules.target !== null && (
          <>
            {" "}
            to <b>{rules.target}</b>
          </>
        )}{" "}
        <Clock play={play} />
      </p>
      <h2 aria-live="polite">{headlineOf(game)}</h2>
      {turn && round.toBeat !== null && <ToBeat toBeat={round.toBeat} rules={rules} />}
      {round && !turn && <Turns game={game} round={round} />}
      {round && !turn && round.toBeat !== null && isUnchanged && <Chance toBeat={round.toBeat} rules={rules} />}
      {isOpen && (turn || !round) && !isArranging && (
        <div class="dice big">
          {rolled ? <Dice faces={rolled} /> : Array.from({ length: rules.dice }, () => <Die />)}
        </div>
      )}
      {isArranging && <Arranger key={round?.turns.length} dice={rolled} onDone={task.isBusy ? undefined : arrange} />}
      {isOpen && !isArranging && (
        <Go onClick={isOurs && !task.isBusy ? roll : undefined}>
          {isOurs ? (round && !turn ? "Play again" : "Roll the dice") : waiting}
        </Go>
      )}
      {isOpen && !turn && play.isHost && (
        <div class="row">
          <button class="button ghost" onClick={() => change({ goal: otherGoal })}>
            Switch to {otherGoal}
          </button>
          <button class="button ghost" disabled={rules.dice >= 10} onClick={() => change({ dice: rules.dice + 1 })}>
            One more die
          </button>
          {rules.dice > 2 && (
            <button class="button ghost" onClick={() => change({ dice: rules.dice - 1 })}>
              One fewer
            </button>
          )}
        </div>
      )}
      {!isOpen && (
        <a class="button go" href="#/">
          New game
        </a>
      )}
      {turn && <Turns game={game} round={round} />}
    </section>
  );
}
