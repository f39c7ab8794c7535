import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Schemas, unwrap } from "../../client/index.js";
import { useLoaded } from "../hooks.js";
import { GamePage } from "../parts/game-page.js";
import { Pending } from "../parts/page.js";
import { useSession } from "../session.js";
import { type GameControls, useGame } from "../use-game.js";
import { Chart } from "./chart.js";
import { Classic } from "./classic.js";
import { OwnBets, Players } from "./panels.js";
import { Table } from "./table.js";

const ROLL_PACE_MS = 1100;
const CHARTED_ENTRIES = 100;
const VIEWS = ["Classic", "Table"] as const;
const VIEW = "dicehall.view";

/** The latest of the player's ledger, newest first. */
function useEntries({ game, live }: GameControls<"craps">): Schemas["Entry"][] | undefined {
  const session = useSession();
  const status = game.seats.find(({ playerId }) => playerId === session.me.id)?.status;
  const [id, setId] = useState<string>();
  // Kept after the seat is left, so that the page still shows how it ended.
  useLoaded(async () => {
    if (status !== "seated") return;
    const params = { path: { id: game.id }, query: { playerId: session.me.id } };
    setId((await unwrap(session.client.GET("/v1/craps/games/{id}/choices", { params }))).account.id);
  }, [status, live.isOnline]);
  return useLoaded(async () => {
    if (id === undefined) return undefined;
    const params = { path: { id }, query: { limit: CHARTED_ENTRIES } };
    return (await unwrap(session.client.GET("/v1/accounts/{id}/entries", { params }))).data;
  }, [id, game.version, live.isOnline]).value;
}

function Craps({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { game } = play;
  const entries = useEntries(play);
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
      {view === "Table" && <Players game={game} />}
      {entries && <Chart entries={entries} />}
    </>
  );
  const View = view === "Table" ? Table : Classic;
  return (
    <GamePage play={play} tools={tools} side={side}>
      <View play={play} coins={entries?.[0]} />
    </GamePage>
  );
}

export function CrapsScreen({ id }: { id: string }): JSX.Element {
  const { client } = useSession();
  const params = { path: { id } };
  const { play, failure } = useGame("craps", () => client.GET("/v1/craps/games/{id}", { params }), ROLL_PACE_MS);
  return play ? <Craps play={play} /> : <Pending failure={failure} />;
}
