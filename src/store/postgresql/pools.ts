import { PrismaPg } from "@prisma/adapter-pg";
import { Pool, type PoolConfig } from "pg";
import { PrismaClient } from "../generated/postgresql/client.js";
import { connection } from "./connection.js";

/** Set by statements, because PgBouncer refuses them as parameters of the connection. */
const SESSION_SETTINGS = [
  // Work takes its locks and then reads, so each statement must see what was committed while it waited.
  "SET default_transaction_isolation = 'read committed'",
  // An answer promises that its commit is on the disk. Any stricter choice of the operator's stands.
  "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
  // Shorter than the second that PostgreSQL takes to find a deadlock. The commit queue tries again.
  "SET lock_timeout = 500",
  // A statement that was prepared while its table was small would go on scanning it. The second keeps the penalty
  // of the first from setting off the compiler.
  "SET enable_seqscan = off",
  "SET jit = off",
  // A frozen server must not keep the others waiting on its locks.
  "SET idle_in_transaction_session_timeout = 10000",
].join("; ");

/** Some connections, which Prisma shares with the statements that bypass it. */
export class Connections {
  readonly pool: Pool;
  readonly prisma: PrismaClient;

  constructor(url: string, schema: string, config: PoolConfig) {
    this.pool = new Pool({
      ...connection(url),
      ...config,
      query_timeout: 30_000,
      // oxlint-disable-next-line typescript/no-misused-promises -- The pool does wait for it.
      onConnect: (client) => client.query(SESSION_SETTINGS),
    });
    // The pool drops an idle connection that is lost, and opens another when it needs one.
    this.pool.on("error", () => undefined);
    this.prisma = new PrismaClient({ errorFormat: "minimal", adapter: new PrismaPg(this.pool, { schema }) });
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    if (!this.pool.ending) await this.pool.end();
  }
}
