import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GamePage } from "../game/game-page.js";
import type { Source } from "../game/live-game.js";
import { type GameControls, useGame } from "../game/use-game.js";
import { useShortcuts } from "../input/shortcuts.js";
import { Pending } from "../parts/page.js";
import { useSession } from "../session.js";
import { Chart } from "./chart.js";
import { Classic } from "./classic.js";
import { OwnBets } from "./own-bets.js";
import { Players } from "./players.js";
import { Table } from "./table.js";

const ROLL_PACE_MS = 1100;
const VIEWS = ["Classic", "Table"] as const;
const VIEW = "dicehall.view";

function Craps({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { game } = play;
  const account = play.accountOf(useSession().me.id);
  useShortcuts();
  const [wanted, setWanted] = useState(localStorage.getItem(VIEW));
  // A wager needs the only seat at a clear table.
  const isClear =
    game.point === null && game.bets.length === 0 && game.seats.filter(({ status }) => status === "seated").length <= 1;
  const view = isClear && wanted !== "Table" ? "Classic" : "Table";
  // Once shown, the full table stays, so that the view does not switch back to Classic in the middle of play.
  if (!isClear && wanted !== "Table") setWanted("Table");

  function choose(chosen: string): void {
    localStorage.setItem(VIEW, chosen);
    setWanted(chosen);
  }
  const tools = (
    <div class="switch" role="group" aria-label="View">
      {VIEWS.map((name) => (
        <button
          aria-pressed={name === view}
          disabled={name === "Classic" && !isClear}
          title={name === "Classic" && !isClear ? "For one player, with no point and no bets on the table" : undefined}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
  const side = (
    <>
      {view === "Table" && <OwnBets play={play} />}
      {view === "Table" && <Players play={play} />}
      {account && <Chart account={account} />}
    </>
  );
  const View = view === "Table" ? Table : Classic;
  return (
    <GamePage play={play} tools={tools} side={side}>
      <View play={play} />
    </GamePage>
  );
}

export function CrapsScreen({ id }: { id: string }): JSX.Element {
  const { client } = useSession();
  const path = { id };
  const source: Source<"craps"> = {
    game: () => client.GET("/v1/craps/games/{id}", { params: { path } }),
    events: (query) => client.GET("/v1/craps/games/{id}/events", { params: { path, query } }),
  };
  const loaded = useGame("craps", id, source, ROLL_PACE_MS);
  return loaded.value ? <Craps play={loaded.value} /> : <Pending loaded={loaded} />;
}
