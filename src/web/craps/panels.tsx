import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { Panel } from "../parts/page.js";
import { useSession } from "../session.js";
import type { GameControls } from "../use-game.js";
import { colourOf, figure, listed, signed } from "../words.js";
import { Chip } from "./pieces.js";

function OwnBet({ play: { game, act }, bet }: { play: GameControls<"craps">; bet: Schemas["Bet"] }): JSX.Element {
  const { client } = useSession();
  const path = { id: game.id, betId: bet.id };
  const { name } = bet;
  const call = bet.working ? "off" : "on";
  const facts = [
    bet.toWin === null ? "pays by the roll" : `wins ${figure(bet.toWin)}`,
    ...(bet.working ? [] : ["off for now"]),
    ...(bet.progress?.length ? [`has ${listed(bet.progress)}`] : []),
  ];
  return (
    <li>
      <Chip amount={bet.amount} colour={colourOf(game, bet.playerId)} />
      <p>
        {name}
        <small>{facts.join(", ")}</small>
      </p>
      {bet.callable && (
        <button
          class="button small"
          aria-label={`Call ${call} ${name}`}
          onClick={() =>
            act(() => client.PATCH("/v1/craps/games/{id}/bets/{betId}", { params: { path }, body: { call } }))
          }
        >
          Call {call}
        </button>
      )}
      {bet.removable && (
        <button
          class="button small"
          aria-label={`Take down ${name}`}
          onClick={() => act(() => client.DELETE("/v1/craps/games/{id}/bets/{betId}", { params: { path } }))}
        >
          Take down
        </button>
      )}
    </li>
  );
}

export function OwnBets({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { me } = useSession();
  const bets = play.game.bets.filter(({ playerId }) => playerId === me.id);
  return (
    <Panel title="Your bets">
      {bets.length === 0 && <p class="hint">You have nothing on the table.</p>}
      <ul class="own-bets">
        {bets.map((bet) => (
          <OwnBet key={bet.id} play={play} bet={bet} />
        ))}
      </ul>
    </Panel>
  );
}

export function Players({ game }: { game: Schemas["CrapsGame"] }): JSX.Element {
  return (
    <Panel title="Players">
      <ul class="standings">
        {game.seats.map(({ playerId, name, status, net }) => (
          <li key={playerId} class={playerId === game.shooterId ? "current" : undefined}>
            <span class={`badge ${colourOf(game, playerId)}`} aria-hidden="true" />
            <bdi>{name}</bdi>
            <small>{status === "left" ? "left" : playerId === game.shooterId && "shooter"}</small>
            <b>{signed(net)}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
