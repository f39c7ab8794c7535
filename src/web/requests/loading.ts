import { useEffect, useRef, useState } from "preact/hooks";
import { isTemporary, reasonOf } from "./reasons.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

export interface Loaded<T> {
  value?: T;
  failure?: string;
  /** Whether the failure may pass, in which case the load is being tried again. */
  isRetrying?: boolean;
}

/** Loads again whenever `inputs` change, and keeps the last value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  const loads = useRef({ started: 0, shown: 0 }).current;
  useEffect(() => {
    const number = ++loads.started;
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    async function attempt(pauseMs: number): Promise<void> {
      try {
        const value = await load();
        // On a slow network each load may be overtaken by the next, so it counts unless a later one is shown.
        if (number < loads.shown) return;
        loads.shown = number;
        setState({ value });
      } catch (error) {
        if (!isWanted) return;
        const isRetrying = isTemporary(error);
        setState(({ value }) => ({ value, failure: reasonOf(error), isRetrying }));
        if (isRetrying) retry = setTimeout(() => void attempt(Math.min(2 * pauseMs, SLOWEST_RETRY_MS)), pauseMs);
      }
    }
    void attempt(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, inputs);
  return state;
}
