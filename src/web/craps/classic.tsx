import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { WhatNext } from "../game/rematch.js";
import type { GameControls } from "../game/use-game.js";
import { TaskNote } from "../parts/notes.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";
import { Balance, Chip, CHIPS, isRoll, LastRoll, Puck } from "./pieces.js";
import { useCrapsTask, useWait } from "./rolling.js";

const RULES: Record<Schemas["CrapsRules"]["variant"], string> = {
  classic: "7 or 11 wins at once, and 2, 3 or 12 loses. Any other total is your point: roll it again before a 7.",
  crapless: "7 wins at once. Any other total is your point: roll it again before a 7.",
};

function headlineOf({ game, live }: GameControls<"craps">, playerId: string): string {
  if (game.endReason === "bust" && game.seats.length === 1) return "You are out of coins";
  if (game.status === "ended") return "The game is over";
  const roll = live.lines.findLast(isRoll)?.event;
  if (roll?.point != null) return `Your point is ${roll.point}`;
  const net = roll?.settlements.reduce((sum, bet) => sum + (bet.playerId === playerId ? bet.net : 0), 0) ?? 0;
  if (net === 0) return "Make your wager";
  return net > 0 ? `You win ${figure(net)}!` : `You lose ${figure(-net)}`;
}

function Wager({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { client } = useSession();
  const { game, live, params, act } = play;
  const task = useCrapsTask(play);
  const wait = useWait(play);
  const [amount, setAmount] = useState(String(Math.max(10, game.rules.minBet)));
  // Ending the game does not wait for the dice.
  const isHeld = !live.isTelling && (task.isBusy || (wait !== undefined && Number(amount) !== 0));

  function choose(chosen: string): void {
    setAmount(chosen);
    task.dismiss();
  }
  function submit(event: Event): void {
    event.preventDefault();
    const body = { amount: Number(amount), ifRollCount: game.rollCount };
    if (live.isTelling) live.skipAhead();
    else if (!isHeld) task.run(() => act(client.POST("/v1/craps/games/{id}/wagers", { params, body })));
  }
  return (
    <form class="wager" onSubmit={submit}>
      <div class="rack">
        {CHIPS.map((worth, index) => (
          <button
            type="button"
            aria-label={`Wager ${worth}`}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => choose(String(worth))}
          >
            <Chip amount={worth} />
          </button>
        ))}
      </div>
      <label>
        Wager
        <input
          type="number"
          required
          min="0"
          inputMode="numeric"
          value={amount}
          onInput={({ currentTarget }) => choose(currentTarget.value)}
        />
      </label>
      <button class="button go" aria-disabled={isHeld} aria-keyshortcuts="R">
        {live.isTelling ? "Skip ahead" : (wait ?? "Roll")}
      </button>
      <TaskNote task={task} />
      <small>A wager of 0 ends the game.</small>
    </form>
  );
}

/** The game in its simplest form: one pass bet, rolled until it is decided. */
export function Classic({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { me } = useSession();
  const { game, live } = play;
  const lastBet = live.lines.findLastIndex(({ event }) => event.type === "betPlaced");
  const rolls = live.lines.slice(lastBet + 1).filter(isRoll);
  return (
    <section class="felt classic" aria-label="Classic">
      <div class="standing">
        <Puck isOn={rolls.at(-1)?.event.point != null} />
        <Balance play={play} />
      </div>
      <h2>{headlineOf(play, me.id)}</h2>
      <LastRoll play={play} prompt={RULES[game.rules.variant]} />
      <ol class="totals" aria-label="The totals of this wager">
        {rolls.map(({ event }) => (
          <li key={event.seq} class={event.outcome}>
            {event.total}
          </li>
        ))}
      </ol>
      {game.status === "ended" ? <WhatNext game={game} /> : <Wager play={play} />}
    </section>
  );
}
