const FIRST_PAUSE_MS = 200;
export const MAX_PAUSE_MS = 10_000;

/** Exponential backoff with jitter, so that many clients do not retry at once. */
export function pauseMsAfter(failures: number, answer?: Response): number {
  const askedMs = Number(answer?.headers.get("retry-after")) * 1000;
  const ownMs = Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (1 - Math.random() / 2);
  return askedMs > ownMs ? askedMs : ownMs;
}

/** A signal that fires with `stop`, or `ms` after its last restart. */
export class Timeout {
  private readonly controller = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly onStop = (): void => this.controller.abort(this.stop?.reason);
  readonly signal: AbortSignal = this.controller.signal;

  constructor(
    private readonly ms: number,
    private readonly stop: AbortSignal | undefined,
  ) {
    stop?.addEventListener("abort", this.onStop);
    if (stop?.aborted) this.onStop();
    this.restart();
  }

  restart(): void {
    this.suspend();
    this.timer = setTimeout(
      () => this.controller.abort(new DOMException(`No answer in ${this.ms} ms.`, "TimeoutError")),
      this.ms,
    );
  }

  suspend(): void {
    clearTimeout(this.timer);
  }

  /** Aborts the signal, and removes the listener from `stop`. */
  end(): void {
    this.suspend();
    this.stop?.removeEventListener("abort", this.onStop);
    this.controller.abort();
  }
}

/** Ends early if `stop` fires, or a browser says that its network is back. */
export async function pause(ms: number, stop: AbortSignal | undefined): Promise<void> {
  const timeout = new Timeout(ms, stop);
  const host: unknown = globalThis;
  if (host instanceof EventTarget) host.addEventListener("online", () => timeout.end(), { signal: timeout.signal });
  if (!timeout.signal.aborted) await new Promise((resolve) => timeout.signal.addEventListener("abort", resolve));
  timeout.end();
}
