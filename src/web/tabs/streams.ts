// Over HTTP/1.1 a browser has six connections to a server for all of its tabs, and each stream keeps one.
import { useLayoutEffect } from "preact/hooks";
import { storageChanged, useStored } from "./storage.js";

const STREAMING_TABS = "dicehall.streamingTabs";
const MAX_STREAMING_TABS = 3;
const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The one that was last used comes first. A tab that has crashed is pushed off the end in time. */
function streamingTabs(): string[] {
  return localStorage.getItem(STREAMING_TABS)?.split(" ").filter(Boolean) ?? [];
}

function setStreaming(isStreaming: boolean): void {
  const others = streamingTabs().filter((tab) => tab !== THIS_TAB);
  const tabs = isStreaming ? [THIS_TAB, ...others] : others;
  localStorage.setItem(STREAMING_TABS, tabs.slice(0, MAX_STREAMING_TABS).join(" "));
  storageChanged();
}

/** Whether this tab is among the few, last used, that may keep one stream open. The others must poll. */
export function useMayStream(): boolean {
  const mayStream = useStored(() => streamingTabs().includes(THIS_TAB));
  useLayoutEffect(() => {
    const stop = new AbortController();
    const claim = (): void => setStreaming(!document.hidden);
    for (const type of ["focus", "pointerdown", "pageshow", "visibilitychange"]) addEventListener(type, claim, stop);
    addEventListener("pagehide", () => setStreaming(false), stop);
    claim();
    return () => {
      stop.abort();
      setStreaming(false);
    };
  }, []);
  return mayStream;
}
