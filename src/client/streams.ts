// Server-Sent Events, read with fetch so that they can carry a token, and opened again after any disconnection.
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { isRetryable, ProblemError, problemErrorOf } from "./problems.js";
import { Timeout, pause, pauseMsAfter } from "./waiting.js";

/** Longer than two of the server's heartbeat intervals. */
const SILENCE_MS = 40_000;

export type OpenStream = (signal: AbortSignal) => Promise<Response>;

type StreamItem = { kind: "connected" } | { kind: "message"; data: unknown } | { kind: "reconnecting" };

async function* messagesIn(body: ReadableStream<Uint8Array>, timeout: Timeout): AsyncGenerator {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    // The timeout must not count the time that the caller spends on a message.
    timeout.suspend();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
    for (const { data } of messages.splice(0)) yield JSON.parse(data);
    timeout.restart();
  }
}

/** It ends when `signal` fires, or when the server has nothing more to send. */
export async function* readStream(open: OpenStream, signal: AbortSignal | undefined): AsyncGenerator<StreamItem, void> {
  for (let failures = 0; ; failures++) {
    const timeout = new Timeout(SILENCE_MS, signal);
    let answer: Response | undefined;
    try {
      answer = await open(timeout.signal);
      if (!answer.ok) throw problemErrorOf(answer, await answer.json().catch(() => undefined));
      if (answer.status === 204 || !answer.body) return;
      yield { kind: "connected" };
      for await (const data of messagesIn(answer.body, timeout)) {
        if (signal?.aborted) return;
        failures = 0;
        yield { kind: "message", data };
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
