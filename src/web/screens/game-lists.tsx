import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameOf, GameType } from "../../client/index.js";
import { winning } from "../beat-that/words.js";
import { lessonOf } from "../class/marks.js";
import { coinsIn, finishedGames, openGames } from "../game/finding.js";
import { Rematch } from "../game/rematch.js";
import { Die } from "../parts/dice.js";
import { LoadFailure } from "../parts/notes.js";
import { Panel } from "../parts/page.js";
import { useLoaded } from "../requests/loading.js";
import { gameLink } from "../routes.js";
import { useSession } from "../session.js";
import { useNews } from "../tabs/news.js";
import { GAME_NAMES, inCoins, listed, netInWords } from "../words.js";

type Game = GameOf<GameType>;

const FIRST_OPEN = 50;
const FIRST_FINISHED = 5;
const MORE = 50;

function standingOf(game: Game, playerId: string): string {
  const seat = game.seats.find((other) => other.playerId === playerId);
  if (game.status === "ended") {
    if (game.type === "craps") return seat ? netInWords(seat.net) : "Over";
    return game.leaders.length > 0 ? winning(game, game.leaders) : "No winner";
  }
  const coins = coinsIn(game, playerId);
  if (coins > 0) return `${inCoins(coins)} ${seat?.status === "left" ? "still riding" : "in play"}`;
  if (game.type === "craps") return game.rollCount === 0 ? "Not started" : `Roll ${game.rollCount}`;
  return game.round ? `Round ${game.round.index}` : "Not started";
}

function GameList({ games, count, onMore }: { games: Game[]; count: number; onMore: () => void }): JSX.Element {
  const { me } = useSession();
  return (
    <>
      <ul class="games">
        {games.slice(0, count).map((game) => (
          <li key={game.id}>
            <a class={game.type} href={gameLink(game)}>
              <Die face={game.type === "craps" ? 4 : 6} />
              <span>
                <b>{game.name ?? GAME_NAMES[game.type]}</b>
                <small>{listed(game.seats.filter(({ status }) => status === "seated").map(({ name }) => name))}</small>
                <small class={coinsIn(game, me.id) > 0 ? "staked" : undefined}>
                  {standingOf(game, me.id)} · {new Date(game.createdAt).toLocaleDateString([], { dateStyle: "medium" })}
                </small>
              </span>
            </a>
            {game.status === "ended" && lessonOf(game) === undefined && <Rematch game={game} look="small" />}
          </li>
        ))}
      </ul>
      {games.length > count && (
        <button class="button" onClick={onMore}>
          Show more
        </button>
      )}
    </>
  );
}

export function OpenGames(): JSX.Element {
  const session = useSession();
  const [count, setCount] = useState(FIRST_OPEN);
  const loaded = useLoaded(() => openGames(session), [useNews()]);
  return (
    <Panel title="Carry on playing">
      <LoadFailure loaded={loaded} />
      {loaded.value?.length === 0 && <p class="hint">Games that you start or join wait for you here.</p>}
      <GameList games={loaded.value ?? []} count={count} onMore={() => setCount(count + MORE)} />
    </Panel>
  );
}

export function FinishedGames(): JSX.Element | null {
  const session = useSession();
  const [count, setCount] = useState(FIRST_FINISHED);
  // One more than is shown tells whether there are more.
  const loaded = useLoaded(() => finishedGames(session, count + 1), [count, useNews()]);
  if (!loaded.value?.length && loaded.failure === undefined) return null;
  return (
    <Panel title="Finished games">
      <LoadFailure loaded={loaded} />
      <GameList games={loaded.value ?? []} count={count} onMore={() => setCount(count + MORE)} />
    </Panel>
  );
}
