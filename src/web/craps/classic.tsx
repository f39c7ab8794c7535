import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { useSession } from "../session.js";
import type { GameControls } from "../use-game.js";
import { figure } from "../words.js";
import { Balance, Chip, CHIPS, isRoll, LastRoll, Puck } from "./pieces.js";

const RULES: Record<Schemas["CrapsRules"]["variant"], string> = {
  classic: "7 or 11 wins at once, and 2, 3 or 12 loses. Any other total is your point: roll it again before a 7.",
  crapless: "7 wins at once. Any other total is your point: roll it again before a 7.",
};

function headlineOf({ game, live }: GameControls<"craps">, playerId: string): string {
  if (game.endReason === "bust") return "You are out of coins";
  if (game.status === "ended") return "The game is over";
  const roll = live.lines.findLast(isRoll)?.event;
  if (roll?.point != null) return `Your point is ${roll.point}`;
  const net = roll?.settlements.reduce((sum, bet) => sum + (bet.playerId === playerId ? bet.net : 0), 0) ?? 0;
  if (net === 0) return "Make your wager";
  return net > 0 ? `You win ${figure(net)}!` : `You lose ${figure(-net)}`;
}

/** The game in its simplest form: one pass bet, rolled until it is decided. */
export function Classic({
  play,
  coins,
}: {
  play: GameControls<"craps">;
  coins: Schemas["Entry"] | undefined;
}): JSX.Element {
  const { client, me } = useSession();
  const { game, live, params, act, task } = play;
  const [amount, setAmount] = useState(String(Math.max(10, game.rules.minBet)));
  const lastBet = live.lines.findLastIndex(({ event }) => event.type === "betPlaced");
  const rolls = live.lines.slice(lastBet + 1).filter(isRoll);

  function submit(event: Event): void {
    event.preventDefault();
    if (live.isTelling) live.skipAhead();
    else if (!task.isBusy)
      act(() => client.POST("/v1/craps/games/{id}/wagers", { params, body: { amount: Number(amount) } }));
  }
  return (
    <section class="felt classic" aria-label="Classic">
      <div class="standing">
        <Puck isOn={rolls.at(-1)?.event.point != null} />
        <Balance coins={coins} />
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
      {game.status === "ended" ? (
        <a class="button go" href="#/">
          New game
        </a>
      ) : (
        <form onSubmit={submit}>
          <div class="rack">
            {CHIPS.map((worth) => (
              <button type="button" aria-label={`Wager ${worth}`} onClick={() => setAmount(String(worth))}>
                <Chip amount={worth} />
              </button>
            ))}
          </div>
          <label>
            Wager
            <input
              type="number"
              required
              min="1"
              inputMode="numeric"
              value={amount}
              onInput={({ currentTarget }) => setAmount(currentTarget.value)}
            />
          </label>
          <button class="button go">{live.isTelling ? "Skip ahead" : "Roll"}</button>
        </form>
      )}
    </section>
  );
}
