import { hash } from "node:crypto";
import type { Db, Direct } from "../core/database.js";
import { Prisma } from "../generated/postgresql/client.js";

/** Marks the few statements that are worth preparing. Others can differ with their input, and would pile up. */
const PREPARED = "/* prepared */";

/** An empty name leaves a statement unprepared. */
export function statementName({ sql }: { sql: string }): string {
  return sql.startsWith(PREPARED) ? hash("sha1", sql, "base64url") : "";
}

function marked(statement: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(PREPARED)} ${statement}`;
}

export function directOn(prisma: Db["prisma"]): Direct {
  const direct: Direct = {
    query: (statement) => prisma.$queryRaw(marked(statement)),
    execute: (statement) => prisma.$executeRaw(marked(statement)),
    // A round trip costs more than most of these statements.
    async together(write) {
      const parts: Prisma.Sql[] = [];
      await write({
        ...direct,
        execute: async (statement) => parts.push(Prisma.sql`${Prisma.raw(`part${parts.length}`)} AS (${statement})`),
      });
      if (parts.length > 0) await direct.execute(Prisma.sql`WITH ${Prisma.join(parts)} SELECT`);
    },
  };
  return direct;
}
