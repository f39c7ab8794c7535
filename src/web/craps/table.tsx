import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../client/index.js";
import { Clock } from "../game/clock.js";
import { WhatNext } from "../game/rematch.js";
import type { GameControls } from "../game/use-game.js";
import { LoadFailure, TaskNote } from "../parts/notes.js";
import { Go } from "../parts/page.js";
import { useLoaded } from "../requests/loading.js";
import { useSession } from "../session.js";
import { figure, listed } from "../words.js";
import { FeltContext } from "./betting-spot.js";
import { Layout } from "./layout.js";
import { MoreBets, Payouts } from "./lists.js";
import { Balance, Chip, CHIPS, LastRoll, Puck } from "./pieces.js";
import { useCrapsTask, useWait } from "./rolling.js";
import { useBetting } from "./use-betting.js";

export function Table({ play }: { play: GameControls<"craps"> }): JSX.Element {
  const { client } = useSession();
  const { game, params, act } = play;
  const [chip, setChip] = useState(5);
  const [isRolling, setRolling] = useState(false);
  const task = useCrapsTask(play);
  const wait = useWait(play);
  const betting = useBetting(play, task, chip);
  const loaded = useLoaded(() => unwrap(client.GET("/v1/craps/bet-types", { params: { query: game.rules } })), []);
  const catalogue = loaded.value?.data;

  const body = { ifRollCount: game.rollCount };
  // It waits behind the bets that were tapped before it.
  function roll(): void {
    setRolling(true);
    task.queue(() => act(client.POST("/v1/craps/games/{id}/rolls", { params, body })).finally(() => setRolling(false)));
  }
  const pending = betting.pending.map(({ amount, name }) => `${figure(amount)} on ${name}`);
  const isOver = game.status === "ended";
  const standing = game.point === null ? "Come-out roll" : `The point is ${game.point}`;
  return (
    <section class="table" aria-label="Table">
      <div class="felt">
        <p class="standing">
          <Puck isOn={game.point !== null} />
          <b>{isOver ? "The game is over" : standing}</b>
          <small class="keys">Arrow keys move · Enter bets · 1 to 5 pick a chip · R rolls</small>
          <Clock play={play} />
        </p>
        <LoadFailure loaded={loaded} />
        {catalogue && (
          <FeltContext.Provider value={{ ...betting, game, catalogue }}>
            <Layout point={game.point} catalogue={catalogue} />
            <MoreBets catalogue={catalogue} />
            <Payouts catalogue={catalogue} />
          </FeltContext.Provider>
        )}
      </div>
      <div class="rail">
        <TaskNote task={task} pending={pending.length > 0 ? listed(pending) : undefined} />
        <LastRoll play={play} prompt="Pick a chip and tap a bet. The pass line is a good start." />
        <Balance play={play} />
        {isOver ? (
          <WhatNext game={game} />
        ) : (
          <>
            <div class="rack" role="radiogroup" aria-label="Chip">
              {CHIPS.map((worth, index) => (
                <label>
                  <input
                    type="radio"
                    name="chip"
                    aria-keyshortcuts={String(index + 1)}
                    checked={chip === worth}
                    onChange={() => setChip(worth)}
                  />
                  <Chip amount={worth} />
                </label>
              ))}
            </div>
            <Go
              aria-keyshortcuts="R"
              data-meaning={wait ?? `Roll ${game.rollCount}`}
              onClick={wait === undefined && !isRolling ? roll : undefined}
            >
              {wait ?? "Roll"}
            </Go>
          </>
        )}
      </div>
    </section>
  );
}
