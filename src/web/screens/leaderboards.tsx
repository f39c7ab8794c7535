import type { JSX } from "preact";
import { type GameType, type Schemas, unwrap } from "../../client/index.js";
import { LoadFailure } from "../parts/notes.js";
import { Panel, Title } from "../parts/page.js";
import { allOf } from "../requests/connect.js";
import { useLoaded } from "../requests/loading.js";
import { readMe, type Session, useSession } from "../session.js";
import { useNews } from "../tabs/news.js";
import { figure, signed } from "../words.js";

type Standing = Schemas["Standing"];

const PLACES = 40;

/** The top, and the player's own row wherever it is. */
async function everyone({ client, me }: Session, type: GameType): Promise<Standing[]> {
  const path = `/v1/leaderboards/${type}` as const;
  const { data: top } = await unwrap(client.GET(path, { params: { query: { limit: PLACES } } }));
  if (top.length < PLACES || top.some(({ playerId }) => playerId === me.id)) return top;
  const { data: own } = await unwrap(client.GET(path, { params: { query: { playerId: me.id } } }));
  return [...top, ...own];
}

/** The player and the players that it has added. No one board of the API has both. */
async function thisScreen({ client }: Session): Promise<Standing[]> {
  const query = { scope: "managed", limit: 500 } as const;
  const [managed, me] = await Promise.all([
    allOf((cursor) => client.GET("/v1/leaderboards/beat-that", { params: { query: { ...query, cursor } } })),
    readMe(client),
  ]);
  if (managed.length === 0) return [];
  const all = [{ playerId: me.id, name: me.name, score: me.stats.beatThat.points }, ...managed].toSorted(
    (one, other) => other.score - one.score,
  );
  return all
    .filter(({ playerId }, place) => place < PLACES || playerId === me.id)
    .map((row) => ({ ...row, rank: 1 + all.findIndex(({ score }) => score === row.score) }));
}

interface BoardProps {
  title: string;
  load: (session: Session) => Promise<Standing[]>;
  format?: (score: number) => string;
  /** It is left out while it is empty. */
  optional?: boolean;
}

function Board({ title, load, format = figure, optional = false }: BoardProps): JSX.Element | null {
  const session = useSession();
  const loaded = useLoaded(() => load(session), [useNews()]);
  const rows = loaded.value;
  if (optional && !rows?.length && loaded.failure === undefined) return null;
  return (
    <Panel title={title}>
      <LoadFailure loaded={loaded} />
      {rows?.length === 0 && <p class="hint">Nobody has a score yet.</p>}
      <ol class="standings board">
        {rows?.map(({ rank, playerId, name, score }) => (
          <li key={playerId} class={playerId === session.me.id ? "current" : undefined}>
            <span class={rank === 1 ? "badge first" : "badge"}>{figure(rank)}</span>
            <bdi>{name}</bdi>
            <b>{format(score)}</b>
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
      <div class="column">
        <Board optional title="Beat That on this screen" load={thisScreen} />
        <Board title="Beat That points" load={(session) => everyone(session, "beat-that")} />
      </div>
      <Board title="Craps winnings" load={(session) => everyone(session, "craps")} format={signed} />
    </main>
  );
}
