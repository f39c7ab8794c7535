import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BeatThatScreen } from "./beat-that/screen.js";
import { CrapsScreen } from "./craps/screen.js";
import { useLoaded } from "./hooks.js";
import { Die } from "./parts/dice.js";
import { Pending } from "./parts/page.js";
import { useRoute } from "./routes.js";
import { Home } from "./screens/home.js";
import { Join } from "./screens/join.js";
import { Leaderboards } from "./screens/leaderboards.js";
import { Profile } from "./screens/profile.js";
import { Welcome } from "./screens/welcome.js";
import { resumeSession, type Session, SessionContext } from "./session.js";

function screenFor([screen, id = ""]: string[]): JSX.Element {
  switch (screen) {
    case "beat-that":
      return <BeatThatScreen key={id} id={id} />;
    case "craps":
      return <CrapsScreen key={id} id={id} />;
    case "join":
      return <Join key={id} code={id} />;
    case "leaderboards":
      return <Leaderboards />;
    case "me":
      return <Profile />;
    default:
      return <Home />;
  }
}

export function App(): JSX.Element {
  const route = useRoute();
  const { value: resumed, failure } = useLoaded(resumeSession, []);
  const [started, setStarted] = useState<Session>();
  const session = started ?? resumed;
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <span aria-hidden="true">
            <Die face={5} />
          </span>
          Dicehall
        </a>
        <nav aria-label="Main">
          {session && <a href="#/leaderboards">Leaders</a>}
          <a href="docs">API</a>
          {session && (
            <a class="me" href="#/me">
              {session.me.name}
            </a>
          )}
        </nav>
      </header>
      {session === undefined && <Pending failure={failure} />}
      {session === null && <Welcome isInvited={route[0] === "join"} onSession={setStarted} />}
      {session && <SessionContext.Provider value={session}>{screenFor(route)}</SessionContext.Provider>}
    </>
  );
}
