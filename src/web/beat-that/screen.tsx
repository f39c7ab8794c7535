import type { JSX } from "preact";
import { GamePage } from "../game/game-page.js";
import { type GameControls, useGame } from "../game/use-game.js";
import { Pending } from "../parts/page.js";
import type { Loaded } from "../requests/loading.js";
import { useSession } from "../session.js";
import { Scoreboard } from "./scores.js";
import { Stage } from "./stage.js";

export function useBeatThat(id: string): Loaded<GameControls<"beat-that">> {
  const { client } = useSession();
  const path = { id };
  return useGame("beat-that", id, {
    game: () => client.GET("/v1/beat-that/games/{id}", { params: { path } }),
    events: (query) => client.GET("/v1/beat-that/games/{id}/events", { params: { path, query } }),
  });
}

export function BeatThatScreen({ id }: { id: string }): JSX.Element {
  const loaded = useBeatThat(id);
  const play = loaded.value;
  if (!play) return <Pending loaded={loaded} />;
  return (
    <GamePage play={play} side={<Scoreboard play={play} />}>
      <Stage play={play} />
    </GamePage>
  );
}
