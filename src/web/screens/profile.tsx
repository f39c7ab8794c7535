import type { JSX } from "preact";
import { Ask } from "../parts/dialog.js";
import { LoadFailure } from "../parts/notes.js";
import { Panel, Title } from "../parts/page.js";
import { type Session, signOut, stepAside, useEarlierSessions, useSession } from "../session.js";
import { OtherPlayers } from "./other-players.js";

function SignOut({ sessions }: { sessions: Session[] }): JSX.Element {
  async function confirm(): Promise<void> {
    signOut();
  }
  return (
    <Ask label="Sign out" class="button" title="Sign out of this browser?" confirm="Yes, sign out" onConfirm={confirm}>
      <p>
        Every tab is signed out, and this browser forgets {sessions.length > 1 ? "these tokens" : "this token"}. Copy it
        first: a token is the only way back to a player's games and coins.
      </p>
      {sessions.map(({ me, token }) => (
        <label key={token}>
          Token of {me.name}
          <input readOnly value={token} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      ))}
    </Ask>
  );
}

export function Profile(): JSX.Element {
  const session = useSession();
  const others = useEarlierSessions();
  return (
    <main class="narrow">
      <Title>{session.me.name}</Title>
      <Panel title="Your token">
        <p>
          It signs you in on another screen, or in <a href="docs">Swagger UI</a>. Whoever has it can play as you.
        </p>
        <details>
          <summary>Show my token</summary>
          <code>{session.token}</code>
        </details>
      </Panel>
      <Panel title="Someone else's turn?">
        <p>This browser can keep several players. On a computer that strangers use, sign out.</p>
        <LoadFailure loaded={others} />
        <OtherPlayers sessions={others.value} />
        <button class="button" onClick={stepAside}>
          Add another player
        </button>
        {others.value && <SignOut sessions={[session, ...others.value]} />}
      </Panel>
    </main>
  );
}
