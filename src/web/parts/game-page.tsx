// What is around both games: the title, inviting and leaving, notices and the history.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameType, unwrap } from "../../client/index.js";
import { useSecondsUntil } from "../hooks.js";
import { takeSeat } from "../seating.js";
import { useSession } from "../session.js";
import type { GameControls } from "../use-game.js";
import { GAME_NAMES } from "../words.js";
import { Announcer, History } from "./history.js";
import { Invite } from "./invite.js";
import { Dialog, Failure, Title } from "./page.js";

/** A later deadline is shown as a time of day. */
const CLOCK_SHOWN_SECONDS = 600;

export function Clock<T extends GameType>({ play }: { play: GameControls<T> }): JSX.Element | null {
  const seconds = useSecondsUntil(play.game.deadline, play.serverAheadMs);
  if (play.game.deadline === null) return null;
  return (
    <span class={seconds <= 10 ? "clock urgent" : "clock"} role="timer" aria-label="Time until the server moves">
      {seconds > CLOCK_SHOWN_SECONDS
        ? new Date(play.game.deadline).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" })
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}

interface Props<T extends GameType> {
  play: GameControls<T>;
  /** Beside the title. */
  tools?: ComponentChildren;
  side: ComponentChildren;
  children: ComponentChildren;
}

export function GamePage<T extends GameType>({ play, tools, side, children }: Props<T>): JSX.Element {
  const session = useSession();
  const { client, me } = session;
  const { game, live, params, task } = play;
  const [dialog, setDialog] = useState<"invite" | "quit">();
  const [foundAt] = useState(game.version);
  const close = (): void => setDialog(undefined);

  const isOpen = game.status === "open";
  const { isHost } = play;
  const isSeated = game.seats.some(({ playerId, status }) => playerId === me.id && status === "seated");
  const quitting = isHost ? "End game" : "Leave";
  function quit(): void {
    const path = `/v1/${game.type}/games/{id}` as const;
    const seat = { path: { id: game.id, playerId: me.id } };
    close();
    task.run(() =>
      isHost
        ? unwrap(client.POST(`${path}/end`, { params }))
        : unwrap(client.DELETE(`${path}/seats/{playerId}`, { params: seat })),
    );
  }

  return (
    <main class={`game ${game.type}`}>
      <div class="game-head">
        <Title>{game.name ?? GAME_NAMES[game.type]}</Title>
        {tools}
        <div class="row">
          {isOpen && !isSeated && (
            <button class="button small" onClick={() => task.run(() => takeSeat(session, game))}>
              Take a seat
            </button>
          )}
          {isOpen && game.inviteCode !== null && (
            <button class="button small" onClick={() => setDialog("invite")}>
              Invite
            </button>
          )}
          {isOpen && (isHost || isSeated) && (
            <button class="button small" onClick={() => setDialog("quit")}>
              {quitting}
            </button>
          )}
        </div>
      </div>
      <div class="game-main">
        <Failure reason={live.fault && `These dice failed the check. ${live.fault}`} />
        {children}
      </div>
      <div class="game-side">
        {side}
        <History lines={live.lines} loaded={game.loaded} />
      </div>
      <Announcer lines={live.lines} after={foundAt} />
      <div class="notices">
        <div role="status">{!live.isOnline && <p class="notice">Connection lost. Reconnecting…</p>}</div>
        {task.failure !== undefined && (
          <div class="notice refusal">
            <p role="alert">{task.failure}</p>
            <button class="button small" onClick={task.dismiss}>
              OK
            </button>
          </div>
        )}
      </div>
      {dialog === "invite" && game.inviteCode !== null && (
        <Dialog title="Invite players" onClose={close}>
          <Invite code={game.inviteCode} />
        </Dialog>
      )}
      {dialog === "quit" && (
        <Dialog title={isHost ? "End the game for everyone?" : "Leave the game?"} onClose={close}>
          <p>Anything still in play is rolled out and paid first.</p>
          <button class="button primary" onClick={quit}>
            Yes, {quitting.toLowerCase()}
          </button>
        </Dialog>
      )}
    </main>
  );
}
