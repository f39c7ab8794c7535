import { Client } from "pg";
import type { Listener } from "../core/database.js";
import { connection } from "./connection.js";

export const CHANNEL = "dicehall";

const RECONNECT_MS = 500;

export interface Listening {
  /** Starts again, as after a lost connection: the listener catches up once the database answers. */
  restart(): void;
  stop(): Promise<void>;
}

/** Listens for other servers' commits, reconnecting as needed. */
export function listenForOthers(url: string, serverId: string, listener: Listener): Listening {
  let client: Client;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  function connect(): void {
    const attempt = new Client(connection(url));
    client = attempt;
    const drop = (): void => void attempt.end();
    attempt.on("error", drop);
    attempt.once("end", () => {
      if (!isStopped) retry = setTimeout(connect, RECONNECT_MS);
    });
    attempt.on("notification", ({ payload = "" }) => {
      const [sender, ...ids] = payload.split(" ");
      if (sender !== serverId) listener.changed(ids);
    });
    attempt
      .connect()
      .then(() => attempt.query(`LISTEN ${CHANNEL}`))
      .then(() => listener.missed(), drop);
  }

  connect();
  return {
    restart: () => void client.end(),
    async stop() {
      isStopped = true;
      clearTimeout(retry);
      await client.end();
    },
  };
}
