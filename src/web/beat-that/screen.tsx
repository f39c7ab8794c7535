import type { JSX } from "preact";
import { GamePage } from "../parts/game-page.js";
import { Panel, Pending } from "../parts/page.js";
import { useSession } from "../session.js";
import { type GameControls, useGame } from "../use-game.js";
import { colourOf, signed } from "../words.js";
import { AddPlayer } from "./add-player.js";
import { Stage } from "./stage.js";

function Scoreboard({ play }: { play: GameControls<"beat-that"> }): JSX.Element {
  const { me } = useSession();
  const { game } = play;
  return (
    <Panel title="Scoreboard">
      <ol class="standings">
        {game.seats.map(({ playerId, name, status, points, net }) => (
          <li key={playerId} class={playerId === game.round?.turn?.playerId ? "current" : undefined}>
            <span class={`badge ${colourOf(game, playerId)}`} aria-hidden="true" />
            <bdi>{name}</bdi>
            {status === "left" && <small>left</small>}
            {game.leaders.includes(playerId) && <span class="star" role="img" aria-label="in the lead" />}
            {game.rules.stake > 0 && <small>{signed(net)} coins</small>}
            <b>{points}</b>
          </li>
        ))}
      </ol>
      {game.status === "open" && game.inviteCode !== null && me.managerId === null && <AddPlayer play={play} />}
    </Panel>
  );
}

export function BeatThatScreen({ id }: { id: string }): JSX.Element {
  const { client } = useSession();
  const { play, failure } = useGame("beat-that", () =>
    client.GET("/v1/beat-that/games/{id}", { params: { path: { id } } }),
  );
  if (!play) return <Pending failure={failure} />;
  return (
    <GamePage play={play} side={<Scoreboard play={play} />}>
      <Stage play={play} />
    </GamePage>
  );
}
