// Points and coins: in brief on the stage, and in full beside it.
import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { lessonOf } from "../class/marks.js";
import { colourOf } from "../game/colours.js";
import { SeatTools } from "../game/seat-tools.js";
import type { GameControls } from "../game/use-game.js";
import { Panel } from "../parts/page.js";
import { useSession } from "../session.js";
import { figure, netInWords } from "../words.js";
import { AddPlayer } from "./add-player.js";

type Game = Schemas["BeatThatGame"];

/** Without those who came and went with nothing to show, such as a mistyped child. */
function scorers({ seats, round }: Game): Game["seats"] {
  return seats.filter(
    ({ playerId, status, points, net }) =>
      status === "seated" || points > 0 || net !== 0 || round?.turns.some((turn) => turn.playerId === playerId),
  );
}

/** Once the game is over, its winners are framed. */
export function Totals({ game }: { game: Game }): JSX.Element {
  const isOver = game.status === "ended";
  return (
    <ol class={isOver ? "points final" : "points"} aria-label="Points">
      {scorers(game)
        .toSorted((one, other) => other.points - one.points)
        .map(({ playerId, name, points }) => (
          <li
            key={playerId}
            class={isOver && game.leaders.includes(playerId) ? "ahead" : undefined}
            style={colourOf(game, playerId)}
          >
            <bdi>{name}</bdi> <b>{points}</b> {isOver && <small>{points === 1 ? "point" : "points"}</small>}
          </li>
        ))}
    </ol>
  );
}

/** The balance is that of whoever on this screen has the turn, or else the player's own. */
export function Stakes({ play }: { play: GameControls<"beat-that"> }): JSX.Element | null {
  const { me } = useSession();
  const { rules, round, seats, status } = play.game;
  if (rules.stake === 0) return null;
  const holder =
    seats.find(({ playerId }) => playerId === round?.turn?.playerId && play.actsFor(playerId)) ??
    seats.find(({ playerId }) => playerId === me.id);
  const account = holder && play.accountOf(holder.playerId);
  const pot = rules.stake * (round?.playerIds ?? seats.filter((seat) => seat.status === "seated")).length;
  return (
    <p class="coins">
      <span>
        Stake <b>{figure(rules.stake)}</b>
      </span>{" "}
      {status === "open" && (
        <span>
          {round?.status === "done" ? "Pot was" : "Pot"} <b>{figure(pot)}</b>
        </span>
      )}{" "}
      {account && (
        <span>
          {holder.playerId === me.id ? "Balance" : `${holder.name}'s balance`} <b>{figure(account.balance)}</b>
        </span>
      )}
    </p>
  );
}

/** A seat that cannot pay the stake leaves the game. This tells those who play on this screen why. */
export function ShortOfStake({ play: { game, accountOf } }: { play: GameControls<"beat-that"> }): JSX.Element {
  const { stake } = game.rules;
  const lines = game.seats.flatMap(({ playerId, name, status }) => {
    const balance = accountOf(playerId)?.balance ?? stake;
    return status === "left" && balance < stake
      ? `${name} has ${figure(balance)} and needs ${figure(stake)}, so sits out.`
      : [];
  });
  return (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </>
  );
}

function coinsOf(net: number, account: Schemas["Account"] | undefined): string {
  return account ? `${netInWords(net)}, balance ${figure(account.balance)}` : netInWords(net);
}

export function Scoreboard({ play }: { play: GameControls<"beat-that"> }): JSX.Element {
  const { me } = useSession();
  const { game } = play;
  return (
    <Panel title="Scoreboard">
      <ol class="standings">
        {scorers(game).map((seat) => (
          <li key={seat.playerId} class={seat.playerId === game.round?.turn?.playerId ? "current" : undefined}>
            <span class="badge" style={colourOf(game, seat.playerId)} aria-hidden="true" />
            <bdi>{seat.name}</bdi>
            {seat.status === "left" && <small>left</small>}
            {game.leaders.includes(seat.playerId) && <span class="star" role="img" aria-label="in the lead" />}
            <b>{seat.points}</b>
            <div class="seat-notes">
              {game.rules.stake > 0 && <small>{coinsOf(seat.net, play.accountOf(seat.playerId))}</small>}
              <SeatTools play={play} seat={seat} />
            </div>
          </li>
        ))}
      </ol>
      {game.status === "open" && game.inviteCode !== null && me.managerId === null && lessonOf(game) === undefined && (
        <AddPlayer play={play} />
      )}
    </Panel>
  );
}
