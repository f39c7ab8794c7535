import type { JSX } from "preact";
import { Dice } from "../parts/dice.js";
import { Form } from "../parts/form.js";
import { Title } from "../parts/page.js";
import { signIn, signUp, useEarlierSessions } from "../session.js";
import { OtherPlayers } from "./other-players.js";

export function Welcome({ isInvited }: { isInvited: boolean }): JSX.Element {
  const earlier = useEarlierSessions();
  return (
    <main class="welcome">
      <div class="welcome-hero">
        <Dice faces={[6, 5]} />
        <Title>{isInvited ? "You're invited" : "Pull up a chair"}</Title>
        <p>Beat That for the children, craps for play coins, and every roll checked in your browser.</p>
      </div>
      <div class="panel">
        <Form class="stack" onSubmit={(field) => signUp(field("name"))}>
          <label>
            Your name
            <input name="name" required autocomplete="nickname" />
          </label>
          <button class="button primary">Let's play</button>
        </Form>
        <OtherPlayers sessions={earlier.value} />
        <details>
          <summary>I already have a token</summary>
          <Form class="stack" onSubmit={(field) => signIn(field("token"))}>
            <label>
              Token
              <input name="token" required autocomplete="off" autocapitalize="off" spellcheck={false} />
            </label>
            <button class="button">Sign in</button>
          </Form>
        </details>
      </div>
    </main>
  );
}
