import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import type { Line } from "../live-game.js";
import { Dice } from "../parts/dice.js";
import { Mark } from "../parts/history.js";
import type { GameControls } from "../use-game.js";
import { figure } from "../words.js";

export const CHIPS = [1, 5, 10, 25, 100];

/** A chip is coloured by its value, unless `colour` gives a seat's colour. */
export function Chip({ amount, colour }: { amount: number; colour?: string }): JSX.Element {
  return (
    <span class={`chip ${colour ?? `worth-${CHIPS.findLast((worth) => worth <= amount)}`}`}>
      {amount.toLocaleString("en", { notation: "compact" })}
    </span>
  );
}

export function Puck({ isOn }: { isOn: boolean }): JSX.Element {
  return (
    <span class={isOn ? "puck on" : "puck"} aria-hidden="true">
      {isOn ? "ON" : "OFF"}
    </span>
  );
}

export function Balance({ coins }: { coins: { balance: number; inPlay: number } | undefined }): JSX.Element {
  return (
    <p class="balance">
      <small>Balance</small> <b>{coins ? figure(coins.balance) : "–"}</b>
    </p>
  );
}

export interface RollLine extends Line<"craps"> {
  event: Schemas["CrapsRolledEvent"];
}

export const isRoll = (line: Line<"craps">): line is RollLine => line.event.type === "rolled";

/** The dice as they last fell, with what they meant. */
export function LastRoll({
  play: { live, game },
  prompt,
}: {
  play: GameControls<"craps">;
  prompt: string;
}): JSX.Element {
  const line = live.lines.findLast(isRoll);
  const faces = line?.event.dice ?? game.lastRoll?.dice;
  return (
    <div class="last-roll">
      <span aria-hidden={!faces}>
        <Dice key={line?.event.seq} faces={faces ?? [0, 0]} />
      </span>
      <div>
        <p>{line?.event.text ?? prompt}</p> {line && <Mark proof={line.proof} loaded={game.loaded} />}
      </div>
    </div>
  );
}
