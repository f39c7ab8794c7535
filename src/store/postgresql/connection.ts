import { setTimeout } from "node:timers/promises";
import { Client, type ClientConfig, DatabaseError } from "pg";

/** A hosted database may have to wake up first. */
const FIRST_CONNECTION_MS = 30_000;
const STARTING_UP = "57P03";
const RETRY_MS = 250;

export function connection(url: string): ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 2000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
}

function isRefused(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ECONNREFUSED";
}

/** For a program's first connection. Later ones give up soon, because a request is waiting. */
export async function connectPatiently(url: string, notListeningMs = 0): Promise<Client> {
  const startMs = performance.now();
  for (;;) {
    const connectionTimeoutMillis = Math.max(RETRY_MS, startMs + FIRST_CONNECTION_MS - performance.now());
    const client = new Client({ ...connection(url), connectionTimeoutMillis });
    // The next query reports a lost connection.
    client.on("error", () => undefined);
    try {
      await client.connect();
      return client;
    } catch (error) {
      const isStarting = error instanceof DatabaseError && error.code === STARTING_UP;
      const patienceMs = isStarting ? FIRST_CONNECTION_MS : isRefused(error) ? notListeningMs : 0;
      if (performance.now() - startMs >= patienceMs) throw error;
      await setTimeout(RETRY_MS);
    }
  }
}
