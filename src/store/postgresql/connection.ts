import type { ClientConfig } from "pg";

export function connection(url: string): ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 2000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
}
