import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import type { Line } from "../game/live-game.js";
import { Dice, Die } from "../parts/dice.js";
import { Mark } from "../game/history.js";
import type { GameControls } from "../game/use-game.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";

export const CHIPS = [1, 5, 10, 25, 100];

interface ChipProps {
  amount: number;
  /** A seat's colour. Without it, a chip is coloured by its value. */
  colour?: Record<string, string>;
  tag?: "on" | "off" | undefined;
}

/** It grows sideways to hold its exact amount. */
export function Chip({ amount, colour, tag }: ChipProps): JSX.Element {
  const look = colour ? (tag ?? "") : `worth-${CHIPS.findLast((worth) => worth <= amount)}`;
  return (
    <span class={`chip ${look}`} style={colour}>
      {figure(amount)}
      {tag && <i aria-hidden="true">{tag}</i>}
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

/** Someone who only watches has none. */
export function Balance({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const account = play.accountOf(useSession().me.id);
  return (
    <p class="balance">
      {account && (
        <>
          <small>Balance</small> <b>{figure(account.balance)}</b>
        </>
      )}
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
      <span>
        {faces ? (
          <Dice key={line?.event.seq} faces={faces} />
        ) : (
          <span class="dice">
            <Die />
            <Die />
          </span>
        )}
      </span>
      <div>
        <p>{line?.event.text ?? prompt}</p> {line && <Mark proof={line.proof} loaded={game.loaded} />}
      </div>
    </div>
  );
}
