import { useEffect, useState } from "preact/hooks";

export function reasonOf(error: unknown): string {
  // That is how fetch reports a lost connection.
  if (error instanceof TypeError) return "The server cannot be reached. Check the connection, and try again.";
  return error instanceof Error ? error.message : String(error);
}

/** Loads again whenever `inputs` change, and keeps the last value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; failure?: string } {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error: unknown) => isWanted && setState(({ value }) => ({ value, failure: reasonOf(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return state;
}

export interface Task {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  failure: string | undefined;
  dismiss: () => void;
}

/** Runs a request that the player started, and keeps its error if it fails. */
export function useTask(): Task {
  const [running, setRunning] = useState(0);
  const [failure, setFailure] = useState<string>();
  const dismiss = (): void => setFailure(undefined);
  function run(work: () => Promise<unknown>): void {
    dismiss();
    setRunning((count) => count + 1);
    void work()
      .catch((error: unknown) => setFailure(reasonOf(error)))
      .finally(() => setRunning((count) => count - 1));
  }
  return { run, isBusy: running > 0, failure, dismiss };
}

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
