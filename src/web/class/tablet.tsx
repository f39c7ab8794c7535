// What the children at one table see: their game, and no way to anything else.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Schemas, unwrap } from "../../client/index.js";
import { Scoreboard, Totals } from "../beat-that/scores.js";
import { useBeatThat } from "../beat-that/screen.js";
import { Stage } from "../beat-that/stage.js";
import { GamePage } from "../game/game-page.js";
import { LoadFailure } from "../parts/notes.js";
import { Title } from "../parts/page.js";
import { connect } from "../requests/connect.js";
import { type Loaded, useLoaded } from "../requests/loading.js";
import { type Session, SessionContext } from "../session.js";
import { childrenAt } from "./lessons.js";
import { useTableToken } from "./tablet-link.js";

type Game = Schemas["BeatThatGame"];

/** The token whose lesson this tab saw end. Afterwards the server cannot tell it from one that has expired. */
const ENDED = "dicehall.endedTableToken";

function Message({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="narrow">
      <Title>{title}</Title>
      {children}
    </main>
  );
}

function NoTable(): JSX.Element {
  return (
    <Message title="Scan your table's code">
      <p>This link does not lead to a table. Ask your teacher for the QR code.</p>
    </Message>
  );
}

function Waiting({ loaded }: { loaded: Loaded<unknown> }): JSX.Element {
  if (loaded.failure === undefined) return <main aria-busy="true" />;
  return (
    <Message title="Waiting for your table">
      <LoadFailure loaded={loaded} />
    </Message>
  );
}

function Playing({ id, onEnded }: { id: string; onEnded: (game: Game) => void }): JSX.Element {
  const loaded = useBeatThat(id);
  const play = loaded.value;
  useLayoutEffect(() => {
    // A table also closes when its last child is moved away, and the lesson then goes on.
    if (play?.game.endReason === "quit" && childrenAt(play.game).length > 0) onEnded(play.game);
  }, [play?.game.endReason]);
  if (!play) return <Waiting loaded={loaded} />;
  return (
    <GamePage play={play} side={<Scoreboard play={play} />}>
      <Stage play={play} />
    </GamePage>
  );
}

/** Null if the token is not for a table of Beat That. */
async function openTable(token: string, onRefused: () => void): Promise<{ id: string; session: Session } | null> {
  const client = connect(token, onRefused);
  const params = { path: { id: "me", tokenId: "current" } };
  const { gameId: id, gameType } = await unwrap(client.GET("/v1/players/{id}/tokens/{tokenId}", { params }));
  if (id === null || gameType !== "beat-that") return null;
  // The token may not read its player, who has no seat anyway.
  return { id, session: { client, token, me: { id: "me", name: "Tablet", managerId: null }, isTablet: true } };
}

function Table({ token }: { token: string }): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  const [final, setFinal] = useState<Game>();
  const opened = useLoaded(() => openTable(token, () => setRefused(true)), []);
  function end(game: Game): void {
    sessionStorage.setItem(ENDED, token);
    setFinal(game);
  }

  if (sessionStorage.getItem(ENDED) === token)
    return (
      <Message title="The lesson has ended">
        <p>Well played! Your teacher has your results. Next time, scan the new code.</p>
        {final && (
          <section class="stage" aria-label="Final points">
            <Totals game={final} />
          </section>
        )}
      </Message>
    );
  if (isRefused)
    return (
      <Message title="This link no longer works">
        <p>It has expired, or the lesson has ended. Ask your teacher for a new QR code.</p>
      </Message>
    );
  if (opened.value === undefined) return <Waiting loaded={opened} />;
  if (opened.value === null) return <NoTable />;
  return (
    <SessionContext.Provider value={opened.value.session}>
      <Playing id={opened.value.id} onEnded={end} />
    </SessionContext.Provider>
  );
}

export function Tablet(): JSX.Element {
  const token = useTableToken();
  return token ? <Table key={token} token={token} /> : <NoTable />;
}
