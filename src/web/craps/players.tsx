import type { JSX } from "preact";
import { colourOf } from "../game/colours.js";
import { SeatTools } from "../game/seat-tools.js";
import type { GameControls } from "../game/use-game.js";
import { Panel } from "../parts/page.js";
import { signed } from "../words.js";

export function Players({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { game } = play;
  return (
    <Panel title="Players">
      <p class="hint">With the coins that each has won or lost here.</p>
      <ul class="standings">
        {game.seats.map((seat) => (
          <li key={seat.playerId} class={seat.playerId === game.shooterId ? "current" : undefined}>
            <span class="badge" style={colourOf(game, seat.playerId)} aria-hidden="true" />
            <bdi>{seat.name}</bdi>
            <small>{seat.status === "left" ? "left" : seat.playerId === game.shooterId && "shooter"}</small>
            <b>{signed(seat.net)}</b>
            <div class="seat-notes">
              <SeatTools play={play} seat={seat} />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
