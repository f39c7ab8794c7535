import type { JSX } from "preact";
import { Dice } from "../parts/dice.js";
import { Form, Title } from "../parts/page.js";
import { type Session, signIn, signUp } from "../session.js";

interface Props {
  isInvited: boolean;
  onSession: (session: Session) => void;
}

export function Welcome({ isInvited, onSession }: Props): JSX.Element {
  return (
    <main class="welcome">
      <div class="welcome-hero">
        <Dice faces={[6, 5]} />
        <Title>{isInvited ? "You're invited" : "Pull up a chair"}</Title>
        <p>Beat That for the children, craps for play coins, and every roll checked in your browser.</p>
      </div>
      <div class="panel">
        <Form class="stack" onSubmit={async (field) => onSession(await signUp(field("name")))}>
          <label>
            Your name
            <input name="name" required autocomplete="nickname" />
          </label>
          <button class="button primary">Let's play</button>
        </Form>
        <details>
          <summary>I already have a token</summary>
          <Form class="stack" onSubmit={async (field) => onSession(await signIn(field("token")))}>
            <label>
              Token
              <input name="token" required pattern="\s*[!-~]+\s*" autocomplete="off" />
            </label>
            <button class="button">Sign in</button>
          </Form>
        </details>
      </div>
    </main>
  );
}
