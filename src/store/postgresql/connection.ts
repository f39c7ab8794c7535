import { setTimeout } from "node:timers/promises";
import { Client, type ClientConfig, DatabaseError } from "pg";

/** A hosted database may have to wake up first. */
const FIRST_CONNECTION_MS = 30_000;
const STARTING_UP = "57P03";
const RETRY_MS = 250;

export function connection(url: string): ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 2000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
}

/** For a program's first connection. Later ones give up soon, because a request is waiting. */
export async function connectPatiently(url: string): Promise<Client> {
  const deadlineMs = performance.now() + FIRST_CONNECTION_MS;
  for (;;) {
    const connectionTimeoutMillis = Math.max(RETRY_MS, deadlineMs - performance.now());
    const client = new Client({ ...connection(url), connectionTimeoutMillis });
    // The next query reports a lost connection.
    client.on("error", () => undefined);
    try {
      await client.connect();
      return client;
    } catch (error) {
      if (!(error instanceof DatabaseError && error.code === STARTING_UP) || performance.now() > deadlineMs)
        throw error;
      await setTimeout(RETRY_MS);
    }
  }
}
