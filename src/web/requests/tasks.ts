import { useEffect, useRef, useState } from "preact/hooks";
import { ProblemError } from "../../client/index.js";
import { isTemporary, reasonOf } from "./reasons.js";

/** A quicker answer needs no word about waiting. */
const SLOW_MS = 700;

export interface Task {
  /** Does nothing while the task is busy, so that a second press is not a second request. */
  run: (work: () => Promise<unknown>) => void;
  /** Runs after the work that is already waiting. */
  queue: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  isSlow: boolean;
  failure: string | undefined;
  dismiss: () => void;
}

/**
 * Runs the requests that a player starts. A failure is kept until the next try, or until it stops being true: the
 * `situation` changes, or the `balance` no longer is what a refusal said.
 */
export function useTask(situation: (string | number | boolean | undefined)[] = [], balance?: number): Task {
  const line = useRef({ length: 0, end: Promise.resolve() }).current;
  const [isBusy, setBusy] = useState(false);
  const [isSlow, setSlow] = useState(false);
  const [failed, setFailed] = useState<{ error: unknown; situation?: string; balance?: number }>();
  const dismiss = (): void => setFailed(undefined);

  // Noted only when it is first shown, because what caused a refusal may reach the page along with it.
  if (failed) failed.situation ??= situation.join();
  const said = failed?.error instanceof ProblemError ? failed.error.problem.balance : undefined;
  // The page's balance may lag behind the refusal's, so only a later change counts.
  if (failed && said === balance) failed.balance = balance;
  const isOutdated =
    failed !== undefined && (failed.situation !== situation.join() || (failed.balance ?? balance) !== balance);
  if (isOutdated) dismiss();

  useEffect(() => {
    if (!isTemporary(failed?.error)) return undefined;
    addEventListener("online", dismiss);
    return () => removeEventListener("online", dismiss);
  }, [failed]);

  useEffect(() => {
    setSlow(false);
    const timer = isBusy ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);

  function queue(work: () => Promise<unknown>): void {
    dismiss();
    line.length++;
    setBusy(true);
    line.end = line.end
      .then(work)
      .catch((error: unknown) => setFailed({ error }))
      .then(() => setBusy(--line.length > 0));
  }
  function run(work: () => Promise<unknown>): void {
    if (line.length === 0) queue(work);
  }
  const failure = failed && !isOutdated ? reasonOf(failed.error) : undefined;
  return { run, queue, isBusy, isSlow: isBusy && isSlow, failure, dismiss };
}
