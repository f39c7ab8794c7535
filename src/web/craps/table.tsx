import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Schemas, unwrap } from "../../client/index.js";
import { useLoaded, useSecondsUntil } from "../hooks.js";
import { Clock } from "../parts/game-page.js";
import { Failure, Go } from "../parts/page.js";
import { useSession } from "../session.js";
import type { GameControls } from "../use-game.js";
import { nameOf } from "../words.js";
import { FeltContext } from "./betting-spot.js";
import { Layout } from "./layout.js";
import { Balance, Chip, CHIPS, LastRoll, Puck } from "./pieces.js";

function RollButton({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { client } = useSession();
  const { game, params, act, task } = play;
  const seconds = useSecondsUntil(game.rollableAt, play.serverAheadMs);
  const body = { ifRollCount: game.rollCount };
  const roll = (): void => act(() => client.POST("/v1/craps/games/{id}/rolls", { params, body }));
  if (game.status === "ended")
    return (
      <a class="button go" href="#/">
        New game
      </a>
    );
  if (seconds > 0 && game.rules.betSeconds > 0) return <Go onClick={undefined}>Bets: {seconds} s</Go>;
  if (!play.actsFor(game.shooterId)) return <Go onClick={undefined}>{nameOf(game, game.shooterId)} rolls</Go>;
  return <Go onClick={task.isBusy ? undefined : roll}>Roll</Go>;
}

export function Table({
  play,
  coins,
}: {
  play: GameControls<"craps">;
  coins: Schemas["Entry"] | undefined;
}): JSX.Element {
  const { client, me } = useSession();
  const { game, params, act } = play;
  const [chip, setChip] = useState(5);
  const canBet =
    game.status === "open" && game.seats.some((seat) => seat.playerId === me.id && seat.status === "seated");

  const catalogue = useLoaded(
    () => unwrap(client.GET("/v1/craps/bet-types", { params: { query: game.rules } })),
    [play.live.isOnline],
  );
  const { value: choices = [] } = useLoaded(async () => {
    if (!canBet) return [];
    const query = { playerId: me.id };
    return (await unwrap(client.GET("/v1/craps/games/{id}/choices", { params: { ...params, query } }))).data;
  }, [game.version, play.live.isOnline]);

  function place({ type, number, faces, min, max }: Schemas["Choice"]): void {
    const bets = [{ type, number, faces, amount: Math.min(Math.max(chip, min), max) }];
    const body = { bets, playerId: me.id, ifRollCount: game.rollCount };
    act(() => client.POST("/v1/craps/games/{id}/bets", { params, body }));
  }

  const standing = game.point === null ? "Come-out roll" : `The point is ${game.point}`;
  return (
    <section class="table" aria-label="Table">
      <div class="felt">
        <p class="standing">
          {game.point === null && <Puck isOn={false} />}
          <b>{game.status === "ended" ? "The game is over" : standing}</b>
          <Clock play={play} />
        </p>
        <Failure reason={catalogue.failure} />
        {catalogue.value && (
          <FeltContext.Provider value={{ game, catalogue: catalogue.value.data, choices, place }}>
            <Layout point={game.point} catalogue={catalogue.value.data} />
          </FeltContext.Provider>
        )}
      </div>
      <div class="rail">
        <LastRoll play={play} prompt="Pick a chip and tap a bet. The pass line is a good start." />
        <Balance coins={coins} />
        <div class="rack" role="radiogroup" aria-label="Chip">
          {CHIPS.map((worth) => (
            <label>
              <input type="radio" name="chip" checked={chip === worth} onChange={() => setChip(worth)} />
              <Chip amount={worth} />
            </label>
          ))}
        </div>
        <RollButton play={play} />
      </div>
    </section>
  );
}
