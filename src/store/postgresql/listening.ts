import { Client } from "pg";
import { z } from "zod";
import { type Listener, Notice } from "../core/notices.js";
import { connection } from "./connection.js";

export const CHANNEL = "dicehall";

const RECONNECT_MS = 500;
/** PostgreSQL takes payloads below 8,000 bytes. The largest notice, for 40 seats, has about 5,500. */
const MAX_PAYLOAD = 7900;

const Payload = z.compile(z.object({ serverId: z.string(), notices: z.array(Notice) }));

/** As few as will hold the notices, and at least one. */
export function payloadsOf(serverId: string, notices: Notice[]): string[] {
  const payload = JSON.stringify({ serverId, notices });
  if (payload.length <= MAX_PAYLOAD || notices.length < 2) return [payload];
  const half = Math.ceil(notices.length / 2);
  return [notices.slice(0, half), notices.slice(half)].flatMap((part) => payloadsOf(serverId, part));
}

export interface Listening {
  /** Starts again, as after a lost connection: the listener catches up once the database answers. */
  restart(): void;
  stop(): Promise<void>;
}

/** Listens for every server's commits, reconnecting as needed. */
export function listenForCommits(url: string, serverId: string, listener: Listener): Listening {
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
      try {
        const sent = Payload.parse(JSON.parse(payload));
        listener.committed(sent.notices, sent.serverId === serverId);
      } catch {
        // Any program on this database can notify the channel, such as a server of another release.
        listener.missed();
      }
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
