import type { JSX } from "preact";
import { BeatThatScreen } from "./beat-that/screen.js";
import { TabletEntrance, TeacherEntrance } from "./class/entrances.js";
import { CrapsScreen } from "./craps/screen.js";
import { Die } from "./parts/dice.js";
import { Pending } from "./parts/page.js";
import { useRoute } from "./routes.js";
import { Home } from "./screens/home.js";
import { Join } from "./screens/join.js";
import { Leaderboards } from "./screens/leaderboards.js";
import { Profile } from "./screens/profile.js";
import { Welcome } from "./screens/welcome.js";
import { SessionContext, useSavedSession } from "./session.js";

function screenFor([screen, id = "", ...rest]: string[]): JSX.Element {
  switch (screen) {
    case "beat-that":
      return <BeatThatScreen key={id} id={id} />;
    case "craps":
      return <CrapsScreen key={id} id={id} />;
    case "class":
      return <TeacherEntrance route={[id, ...rest]} />;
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

function Site({ route }: { route: string[] }): JSX.Element {
  const saved = useSavedSession();
  // After a failure, the last value may be a player who is no longer the saved one.
  const session = saved.failure === undefined ? saved.value : undefined;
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
      {session === undefined && <Pending loaded={saved} />}
      {session === null && <Welcome isInvited={route[0] === "join"} />}
      {session && (
        <SessionContext.Provider key={session.token} value={session}>
          {screenFor(route)}
        </SessionContext.Provider>
      )}
    </>
  );
}

export function App(): JSX.Element {
  const route = useRoute();
  // A class's tablet neither uses nor shows whoever is signed in on it.
  return route[0] === "table" ? <TabletEntrance /> : <Site route={route} />;
}
