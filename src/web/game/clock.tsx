import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameType } from "../../client/index.js";
import type { GameControls } from "./use-game.js";

/** A later deadline is shown as a time of day. */
const CLOCK_SHOWN_SECONDS = 600;

/** Whole seconds until a time on the server's clock, counting down to 0. */
export function useSecondsUntil(time: string | null, serverAheadMs: number): number {
  const [, setTicks] = useState(0);
  const leftMs = time === null ? 0 : Date.parse(time) - Date.now() - serverAheadMs;
  useEffect(() => {
    const timer = leftMs > 0 ? setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.max(0, Math.ceil(leftMs / 1000));
}

export function Clock<T extends GameType>({ play }: { play: GameControls<T> }): JSX.Element | null {
  const seconds = useSecondsUntil(play.game.deadline, play.serverAheadMs);
  if (play.game.deadline === null) return null;
  return (
    <span class={seconds <= 10 ? "clock urgent" : "clock"} role="timer" aria-label="Time until the server moves">
      {seconds > CLOCK_SHOWN_SECONDS
        ? new Date(play.game.deadline).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" })
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}
