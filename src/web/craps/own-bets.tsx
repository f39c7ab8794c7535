import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { colourOf } from "../game/colours.js";
import type { GameControls } from "../game/use-game.js";
import { Ask } from "../parts/dialog.js";
import { WholeNumber } from "../parts/form.js";
import { TaskNote } from "../parts/notes.js";
import { Panel } from "../parts/page.js";
import { explained } from "../requests/reasons.js";
import { useSession } from "../session.js";
import { figure, listed } from "../words.js";
import { tagOf } from "./betting-spot.js";
import { Chip } from "./pieces.js";
import { useCrapsTask } from "./rolling.js";

type Bet = Schemas["Bet"];

const explainGone = explained({ "not-found": "That bet has already been decided or taken down." });

function winOf({ type, toWin, commission }: Bet): string {
  const win = toWin === null ? "pays by the roll" : `wins ${figure(toWin)}`;
  if (commission > 0) return `${win} after ${figure(commission)} commission, paid with the bet`;
  return type === "buy" || type === "lay" ? `${win} after 5% commission` : win;
}

function callOf({ call, working, worksOnComeOut }: Bet): string | undefined {
  if (call === "off") return "called off until you call it on";
  if (call === "on") return worksOnComeOut ? "called on" : "called on, so it also works on a come-out";
  return working ? undefined : "off until a point is set";
}

function progressOf({ needs, progress, description }: Bet): string | undefined {
  if (needs) return `still needs ${listed(needs)} before a 7`;
  return progress ? `${description} Made so far: ${listed(progress) || "none"}` : undefined;
}

function OwnBet({ play, bet, isSeated }: { play: GameControls<"craps">; bet: Bet; isSeated: boolean }): JSX.Element {
  const { client } = useSession();
  const task = useCrapsTask(play);
  const { game, act } = play;
  const { name } = bet;
  const path = { id: game.id, betId: bet.id };
  const change = (body: Schemas["BetChange"]): Promise<void> =>
    act(client.PATCH("/v1/craps/games/{id}/bets/{betId}", { params: { path }, body })).catch(explainGone);
  const takeDown = (): Promise<void> =>
    act(client.DELETE("/v1/craps/games/{id}/bets/{betId}", { params: { path } })).catch(explainGone);
  const setAmount = (amount: number): Promise<void> => (amount === 0 ? takeDown() : change({ amount }));
  const offer = (words: string, work: () => Promise<void>): JSX.Element => (
    <button
      class="button small"
      aria-label={`${words} ${name}`}
      aria-disabled={task.isBusy}
      onClick={() => task.run(work)}
    >
      {words}
    </button>
  );

  const wanted = bet.working ? "off" : "on";
  // Undoing a call goes back to the default. The opposite call would outlast the point, to the player's surprise.
  const isDefault = (game.point !== null || bet.worksOnComeOut) !== bet.working;
  return (
    <li>
      <Chip amount={bet.amount} colour={colourOf(game, bet.playerId)} tag={tagOf(bet)} />
      <p>
        {name}
        <small>{[winOf(bet), callOf(bet), !isSeated && "riding"].filter(Boolean).join(", ")}</small>
        {bet.progress && <small>{progressOf(bet)}</small>}
      </p>
      {isSeated && (
        <div class="row">
          {bet.removable && offer("Take down", takeDown)}
          {bet.removable && (
            <Ask
              label="Change"
              name={`Change ${name}`}
              title={`Lower or raise ${name}`}
              confirm="Save"
              onConfirm={(field) => setAmount(Number(field("amount")))}
            >
              <WholeNumber label="New amount, or 0 to take it down" name="amount" initial={bet.amount} autofocus />
            </Ask>
          )}
          {bet.callable && offer(`Call ${wanted}`, () => change({ call: isDefault ? null : wanted }))}
          {bet.call !== null && offer("Default", () => change({ call: null }))}
        </div>
      )}
      <TaskNote task={task} />
    </li>
  );
}

export function OwnBets({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { me } = useSession();
  const bets = play.game.bets.filter(({ playerId }) => playerId === me.id);
  const isSeated = play.game.seats.some(({ playerId, status }) => playerId === me.id && status === "seated");
  return (
    <Panel title="Your bets">
      {bets.length === 0 && <p class="hint">You have nothing on the table.</p>}
      <ul class="own-bets">
        {bets.map((bet) => (
          <OwnBet key={bet.id} play={play} bet={bet} isSeated={isSeated} />
        ))}
      </ul>
    </Panel>
  );
}
