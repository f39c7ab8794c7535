// A game's stream, read with fetch so that it can carry a token, and resumed after any disconnection.
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { isRetryable, ProblemError, problemErrorOf } from "./problems.js";
import { type EventOf, type GameOf, type GameType, hasField } from "./types.js";
import { Timeout, pause, pauseMsAfter } from "./waiting.js";

/** Longer than two of the server's heartbeat intervals. */
const SILENCE_MS = 40_000;

export interface FollowOptions {
  /** The seq of the last event already seen. */
  after?: number;
  watchKey?: string;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

export type Update<T extends GameType> =
  | { kind: "event"; event: EventOf<T> }
  /** After catching up, and after each action. */
  | { kind: "game"; game: GameOf<T> }
  /** The connection is lost, and is being made again. The next `game` says that it is back. */
  | { kind: "reconnecting" };

async function* updatesIn<T extends GameType>(
  body: ReadableStream<Uint8Array>,
  timeout: Timeout,
): AsyncGenerator<Update<T>> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    // The timeout must not count the time that the caller spends on an update.
    timeout.suspend();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
    for (const { data } of messages.splice(0)) {
      const value: unknown = JSON.parse(data);
      if (hasField<EventOf<T>>(value, "seq")) yield { kind: "event", event: value };
      else if (hasField<GameOf<T>>(value, "version")) yield { kind: "game", game: value };
    }
    timeout.restart();
  }
}

export async function* follow<T extends GameType>(
  open: (after: number, signal: AbortSignal) => Promise<Response>,
  { after = 0, signal }: FollowOptions,
): AsyncGenerator<Update<T>, void> {
  let hasEnded = false;
  for (let failures = 0; ; failures++) {
    const timeout = new Timeout(SILENCE_MS, signal);
    let answer: Response | undefined;
    try {
      answer = await open(after, timeout.signal);
      if (!answer.ok) throw problemErrorOf(answer, await answer.json().catch(() => undefined));
      if (answer.status === 204 || !answer.body) return;
      for await (const update of updatesIn<T>(answer.body, timeout)) {
        if (signal?.aborted) return;
        failures = 0;
        if (update.kind === "event") {
          if (hasEnded) continue;
          // Resuming after `ended` would get a 204, and never the game as it ended.
          if (update.event.type === "ended") hasEnded = true;
          else after = update.event.seq;
        }
        yield update;
        if (update.kind === "game" && update.game.status === "ended") return;
      }
    } catch (error) {
      if (error instanceof ProblemError && error.status < 500 && !isRetryable(error.status)) throw error;
    } finally {
      timeout.end();
    }
    if (signal?.aborted) return;
    yield { kind: "reconnecting" };
    await pause(pauseMsAfter(failures, answer), signal);
  }
}
