// What is around both games: the title, inviting and leaving, and the history.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameType } from "../../client/index.js";
import { CLASSES_LINK } from "../class/links.js";
import { lessonOf } from "../class/marks.js";
import { Dialog } from "../parts/dialog.js";
import { Failure, TaskNote } from "../parts/notes.js";
import { Title } from "../parts/page.js";
import { useTask } from "../requests/tasks.js";
import { useSession } from "../session.js";
import { GAME_NAMES } from "../words.js";
import { Announcer, History } from "./history.js";
import { Invite } from "./invite.js";
import { EndGame, Leave } from "./leaving.js";
import { takeSeat } from "./seating.js";
import type { GameControls } from "./use-game.js";

function Doors<T extends GameType>({ play }: { play: GameControls<T> }): JSX.Element {
  const session = useSession();
  const { game, isHost } = play;
  const [isInviting, setInviting] = useState(false);
  const seated = game.seats.filter(({ status }) => status === "seated");
  const ours = seated.filter(({ playerId }) => play.actsFor(playerId));
  const task = useTask([seated.length]);
  return (
    <>
      <div class="row">
        {!ours.some(({ playerId }) => playerId === session.me.id) && (
          <button class="button small" onClick={() => task.run(() => takeSeat(session, game).then(play.refresh))}>
            Take a seat
          </button>
        )}
        {game.inviteCode !== null && (
          <button class="button small" onClick={() => setInviting(true)}>
            Invite
          </button>
        )}
        {isHost ? <EndGame play={play} /> : ours.length > 0 && <Leave play={play} seats={ours} />}
      </div>
      <TaskNote task={task} />
      {isInviting && game.inviteCode !== null && (
        <Dialog title="Invite players" onClose={() => setInviting(false)}>
          <Invite code={game.inviteCode} />
        </Dialog>
      )}
    </>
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
  const { game, live } = play;
  const { isTablet } = useSession();
  // A lesson's tables are seated and ended from the class, so that every child is in its results.
  const isInLesson = lessonOf(game) !== undefined;
  const [foundAt] = useState(game.version);
  return (
    <main class={`game ${game.type}`}>
      <div class="game-head">
        <Title>{game.name ?? GAME_NAMES[game.type]}</Title>
        {tools}
        {game.status === "open" && !isInLesson && <Doors play={play} />}
        {isInLesson && !isTablet && <a href={CLASSES_LINK}>Back to your classes</a>}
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
      <div class="notices" role="status">
        {play.isCutOff && <p class="notice">Connection lost. Reconnecting…</p>}
      </div>
    </main>
  );
}
