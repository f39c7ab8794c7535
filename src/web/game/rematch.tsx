import type { JSX } from "preact";
import type { GameOf, GameType } from "../../client/index.js";
import { Form } from "../parts/form.js";
import { gameLink } from "../routes.js";
import { useSession } from "../session.js";
import { startRematch } from "./starting.js";

export function Rematch({ game, look }: { game: GameOf<GameType>; look: "go" | "small" }): JSX.Element {
  const session = useSession();
  return (
    <Form class="rematch" onSubmit={async () => location.assign(gameLink(await startRematch(session, game)))}>
      <button class={`button ${look}`}>Rematch</button>
    </Form>
  );
}

/** Where a game's main button was, once it is over. */
export function WhatNext({ game }: { game: GameOf<GameType> }): JSX.Element {
  return (
    <div class="what-next">
      <Rematch game={game} look="go" />
      <a class="button ghost" href="#/">
        New game
      </a>
    </div>
  );
}
