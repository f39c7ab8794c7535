import type { JSX } from "preact";
import { type GameType, unwrap } from "../../client/index.js";
import { useLoaded } from "../hooks.js";
import { Failure, Panel, Title } from "../parts/page.js";
import { useSession } from "../session.js";
import { figure, signed } from "../words.js";

const PLACES = 40;

function Board({
  title,
  type,
  scope,
}: {
  title: string;
  type: GameType;
  scope: "all" | "managed";
}): JSX.Element | null {
  const { client, me } = useSession();
  const { value: page, failure } = useLoaded(
    () => unwrap(client.GET(`/v1/leaderboards/${type}`, { params: { query: { scope, limit: PLACES } } })),
    [],
  );
  if (scope === "managed" && !page?.data.length) return null;
  return (
    <Panel title={title}>
      <Failure reason={failure} />
      {page?.data.length === 0 && <p class="hint">Nobody has a score yet.</p>}
      <ol class="standings">
        {page?.data.map(({ rank, playerId, name, score }) => (
          <li key={playerId} class={playerId === me.id ? "current" : undefined}>
            <span class={rank === 1 ? "badge first" : "badge"}>{rank}</span>
            <bdi>{name}</bdi>
            <b>{type === "craps" ? signed(score) : figure(score)}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function Leaderboards(): JSX.Element {
  return (
    <main class="home">
      <Title>Leaderboards</Title>
      <Board title="Beat That points" type="beat-that" scope="all" />
      <Board title="Craps winnings" type="craps" scope="all" />
      <Board title="Beat That on this screen" type="beat-that" scope="managed" />
    </main>
  );
}
