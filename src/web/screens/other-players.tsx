import type { JSX } from "preact";
import { playAs, type Session } from "../session.js";

/** A way back in for each of the other players whose tokens this browser keeps. */
export function OtherPlayers({ sessions = [] }: { sessions: Session[] | undefined }): JSX.Element {
  return (
    <>
      {sessions.map(({ token, me }) => (
        <button key={token} type="button" class="button wrapping" onClick={() => playAs(token)}>
          Play as {me.name}
        </button>
      ))}
    </>
  );
}
