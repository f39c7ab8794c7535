import type { JSX } from "preact";
import { Panel, Title } from "../parts/page.js";
import { signOut, useSession } from "../session.js";

export function Profile(): JSX.Element {
  const { me, token } = useSession();
  return (
    <main class="narrow">
      <Title>{me.name}</Title>
      <Panel title="Your token">
        <p>
          It signs you in on another screen, or in <a href="docs">Swagger UI</a>. Whoever has it can play as you.
        </p>
        <details>
          <summary>Show my token</summary>
          <code>{token}</code>
        </details>
      </Panel>
      <Panel title="Someone else's turn?">
        <p>Save your token first: it is the only way back to your games and coins.</p>
        <button class="button" onClick={signOut}>
          Sign out
        </button>
      </Panel>
    </main>
  );
}
