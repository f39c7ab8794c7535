import type { Db, Home } from "../core/database.js";
import { HOME_QUERY, homeUpsert } from "../core/home.js";
import { Prisma } from "../generated/postgresql/client.js";

/**
 * Restoring a dump makes the table anew, in this cluster or another. Point-in-time recovery and the promotion of a
 * replica start a new timeline.
 */
const PLACE = `(
  SELECT concat_ws(':', system_identifier, greatest(timeline_id, min_recovery_end_timeline), d.oid, '"Home"'::regclass::oid)
  FROM pg_control_system(), pg_control_checkpoint(), pg_control_recovery(), pg_database d
  WHERE datname = current_database()
)`;

export function homeOf({ prisma }: Db): Home {
  return {
    // A database of 0.1.0 has no record, and so is at home.
    isCopy: async () =>
      (await prisma.$queryRaw<unknown[]>(Prisma.raw(`${HOME_QUERY} WHERE "place" <> ${PLACE}`))).length > 0,
    async record() {
      await prisma.$executeRaw(Prisma.raw(homeUpsert(PLACE)));
    },
  };
}
