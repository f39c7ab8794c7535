import type { JSX } from "preact";
import { NewBeatThat } from "../beat-that/new-game.js";
import { ClassesCard } from "../class/entrances.js";
import { NewCraps } from "../craps/new-game.js";
import { Panel, Title } from "../parts/page.js";
import { useSession } from "../session.js";
import { FinishedGames, OpenGames } from "./game-lists.js";
import { InviteForm } from "./invite-form.js";

export function Home(): JSX.Element {
  return (
    <main class="home">
      <Title>{`Hello, ${useSession().me.name}`}</Title>
      <NewBeatThat />
      <NewCraps />
      <OpenGames />
      <div class="column">
        <Panel title="Join a friend">
          <InviteForm />
        </Panel>
        <ClassesCard />
        <FinishedGames />
      </div>
    </main>
  );
}
