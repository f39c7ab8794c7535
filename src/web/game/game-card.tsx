import type { ComponentChildren, JSX } from "preact";
import type { GameType } from "../../client/index.js";
import { type Field, Form } from "../parts/form.js";
import { gameLink } from "../routes.js";
import { GAME_NAMES } from "../words.js";

interface CardProps {
  type: GameType;
  picture: ComponentChildren;
  blurb: string;
  create: (field: Field) => Promise<{ id: string }>;
  /** The options. */
  children: ComponentChildren;
}

/** Starts a game with one press, or with options. */
export function GameCard({ type, picture, blurb, create, children }: CardProps): JSX.Element {
  return (
    <Form
      class={`panel game-card ${type}`}
      onSubmit={async (field) => location.assign(gameLink({ type, id: (await create(field)).id }))}
    >
      <div class="picture" aria-hidden="true">
        {picture}
      </div>
      <h2>{GAME_NAMES[type]}</h2>
      <p>{blurb}</p>
      <button class="button primary">Play {GAME_NAMES[type]}</button>
      <details>
        <summary>{GAME_NAMES[type]} options</summary>
        <div class="options">{children}</div>
      </details>
    </Form>
  );
}
