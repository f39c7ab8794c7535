import type { JSX } from "preact";
import { unwrap } from "../../client/index.js";
import { NewBeatThat } from "../beat-that/new-game.js";
import { NewCraps } from "../craps/new-game.js";
import { useLoaded } from "../hooks.js";
import { Die } from "../parts/dice.js";
import { Failure, Form, Panel, Title } from "../parts/page.js";
import { gameLink, inviteLink } from "../routes.js";
import { useSession } from "../session.js";
import { GAME_NAMES, listed } from "../words.js";

const LATEST_OF_EACH = 10;

function OpenGames(): JSX.Element {
  const { client } = useSession();
  const { value: games, failure } = useLoaded(async () => {
    const params = { query: { status: "open", limit: LATEST_OF_EACH } } as const;
    const [beatThat, craps] = await Promise.all([
      unwrap(client.GET("/v1/beat-that/games", { params })),
      unwrap(client.GET("/v1/craps/games", { params })),
    ]);
    return [...beatThat.data, ...craps.data].toSorted((one, other) => other.createdAt.localeCompare(one.createdAt));
  }, []);
  return (
    <Panel title="Carry on playing">
      <Failure reason={failure} />
      {games?.length === 0 && <p class="hint">Games that you start or join wait for you here.</p>}
      <ul class="open-games">
        {games?.map((game) => (
          <li key={game.id}>
            <a class={game.type} href={gameLink(game)}>
              <Die face={game.type === "craps" ? 4 : 6} />
              <span>
                <b>{game.name ?? GAME_NAMES[game.type]}</b>
                <small>{listed(game.seats.filter(({ status }) => status === "seated").map(({ name }) => name))}</small>
              </span>
              <small>{game.type === "craps" ? `Roll ${game.rollCount + 1}` : `Round ${game.round?.index ?? 1}`}</small>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

async function openInvite(field: (name: string) => string): Promise<void> {
  location.assign(inviteLink(field("code").replaceAll(/[\s-]/gu, "")));
}

export function Home(): JSX.Element {
  return (
    <main class="home">
      <Title>{`Hello, ${useSession().me.name}`}</Title>
      <NewBeatThat />
      <NewCraps />
      <OpenGames />
      <Panel title="Join a friend">
        <Form class="field-and-button" onSubmit={openInvite}>
          <label>
            Invite code
            <input
              name="code"
              required
              pattern=".*\w.*"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </label>
          <button class="button">Find game</button>
        </Form>
      </Panel>
    </main>
  );
}
