import type { Db, Home } from "../core/database.js";
import { HOME_QUERY, homeUpsert } from "../core/home.js";
import { Prisma } from "../generated/postgresql/client.js";

/** Restoring a dump makes the tables anew, or the whole database. */
export const TABLES_ID = `concat_ws(':', (SELECT oid FROM pg_database WHERE datname = current_database()), '"Home"'::regclass::oid)`;

/** Point-in-time recovery and the promotion of a replica start a new timeline. */
const PLACE = `(
  SELECT concat_ws(':', system_identifier, greatest(timeline_id, min_recovery_end_timeline), ${TABLES_ID})
  FROM pg_control_system(), pg_control_checkpoint(), pg_control_recovery()
)`;

/** The row also names the transaction that wrote it, which shows when only the rows have been restored. */
export function homeOf({ prisma }: Db): Home {
  const outdated = Prisma.raw(`${HOME_QUERY} WHERE "place" <> concat_ws(':', ${PLACE}, xmin)`);
  return {
    // A database of 0.1.0 has no record, and so is at home.
    isCopy: async () => (await prisma.$queryRaw<unknown[]>(outdated)).length > 0,
    async record() {
      await prisma.$executeRaw(Prisma.raw(homeUpsert(`concat_ws(':', ${PLACE}, txid_current() % 4294967296)`)));
    },
  };
}
