import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { colourOf } from "../game/colours.js";
import { Dice } from "../parts/dice.js";
import { nameOf } from "../words.js";

type Round = Schemas["Round"];

/** Two numbers on either side of a target can be equally good. */
function ties({ target }: Round, number: number | null, other: number | null): boolean {
  if (target === null || number === null || other === null) return number === other;
  return Math.abs(number - target) === Math.abs(other - target);
}

/** The numbers made in a round: large while they are its result, and otherwise a reminder. */
export function Turns({ game, round }: { game: Schemas["BeatThatGame"]; round: Round }): JSX.Element {
  const made = round.turns.filter(({ number }) => number !== null);
  const isResult = game.status === "open" && round.status === "done";
  // After a tie has been rolled again, only a winner's last turn is the one that won.
  const winning = round.winners.map((winner) => made.findLastIndex(({ playerId }) => playerId === winner));
  return (
    <ol class={isResult ? "turns" : "turns reminder"} aria-label={`Round ${round.index}`}>
      {made.map(({ playerId, dice, number, best }, index) => (
        <li
          key={`${round.index} ${index}`}
          class={isResult && winning.includes(index) ? "ahead" : undefined}
          style={colourOf(game, playerId)}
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
