import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameType, Proof } from "../../client/index.js";
import type { Line } from "./live-game.js";
import { Dice } from "../parts/dice.js";
import { Panel } from "../parts/page.js";
import { ProofDialog } from "./proof.js";

/** What the browser's own check made of a roll. */
export function Mark({ proof, loaded }: { proof: Proof | undefined; loaded: boolean }): JSX.Element {
  // Kept here, so that the next roll does not change what is being read.
  const [opened, setOpened] = useState<Proof>();
  if (!proof) return <span class="mark unverified">{loaded ? "Loaded" : "Not verified"}</span>;
  return (
    <>
      <button type="button" class="mark" aria-haspopup="dialog" onClick={() => setOpened(proof)}>
        Verified
      </button>
      {opened && <ProofDialog proof={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function History({ lines, loaded }: { lines: Line<GameType>[]; loaded: boolean }): JSX.Element {
  return (
    <Panel title="What happened">
      <ol class="history" tabIndex={0} aria-label="Latest first">
        {lines.toReversed().map(({ event, proof }) => (
          <li key={event.seq} class={event.type}>
            {event.type === "rolled" && <Dice faces={event.dice} />}
            <p>{event.text}</p>
            {event.type === "rolled" && <Mark proof={proof} loaded={loaded} />}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** Has a screen reader say each new line. The history, which is latest first, would be read backwards. */
export function Announcer({ lines, after }: { lines: Line<GameType>[]; after: number }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-label="Commentary">
      {lines.map(({ event }) => event.seq > after && <p key={event.seq}>{event.text}</p>)}
    </div>
  );
}
