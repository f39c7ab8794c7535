// The commit queue's own connection, so that a crowd of readers cannot leave it without one.
import type { PoolClient } from "pg";
import type { Db } from "../core/database.js";
import { Unavailable } from "../core/failures.js";
import { directOn, sendTo } from "./direct.js";
import { Connections } from "./pools.js";

/** Prisma must not end the transaction behind the back of direct statements. Each statement has a limit of its own. */
const TRANSACTION_OPTIONS = { maxWait: 2000, timeout: 2 ** 31 - 1 };

export class Writer {
  private connections: Connections | undefined;
  /** The pool's only connection, while a transaction has it. */
  private client: PoolClient | undefined;
  private readonly direct = directOn(sendTo(() => this.gatheringClient()));

  constructor(
    private readonly url: string,
    private readonly schema: string,
  ) {}

  async transact(work: (db: Omit<Db, "dialect">) => Promise<void>): Promise<void> {
    const { prisma: writer } = (this.connections ??= this.connect());
    try {
      await writer.$transaction((prisma) => work({ prisma, direct: this.direct }), TRANSACTION_OPTIONS);
    } catch (error) {
      // A connection whose ROLLBACK timed out goes back to the pool, and its half batch would join the next commit.
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { connections } = this;
    this.connections = undefined;
    await connections?.close();
  }

  private connect(): Connections {
    const connections = new Connections(this.url, this.schema, { max: 1, pipeline: true });
    connections.pool.on("acquire", (client) => (this.client = client)).on("release", () => (this.client = undefined));
    return connections;
  }

  /** Statements that do not wait for each other leave in one packet. */
  private gatheringClient(): PoolClient {
    if (!this.client) throw new Unavailable("The transaction has ended");
    const { stream } = this.client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    return this.client;
  }
}
