// Tells a screen when what it has loaded may be out of date.
import { useEffect, useState } from "preact/hooks";

const otherTabs = new BroadcastChannel("dicehall");

/** How often to look for what changes without a word: coins staked from another device, or a player's new name. */
export const GLANCE_MS = 5000;

/** Says that this tab has changed something on the server. */
export function tellTabs(): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
  otherTabs.postMessage(null);
}

/**
 * An input for `useLoaded`. While this tab is in view, it changes when another tab acts, when the tab or the network
 * comes back, and every `everyMs`.
 */
export function useNews(everyMs?: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    function hear(): void {
      if (!document.hidden) setCount((before) => before + 1);
    }
    otherTabs.addEventListener("message", hear, stop);
    document.addEventListener("visibilitychange", hear, stop);
    addEventListener("online", hear, stop);
    const timer = everyMs === undefined ? undefined : setInterval(hear, everyMs);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [everyMs]);
  return count;
}
