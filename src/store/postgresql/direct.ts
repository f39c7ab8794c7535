import { hash } from "node:crypto";
import { DriverAdapterError } from "@prisma/driver-adapter-utils";
import { type ClientBase, DatabaseError, type Pool } from "pg";
import type { Direct } from "../core/database.js";
import { describeFailure, Unavailable } from "../core/failures.js";
import { Prisma } from "../generated/postgresql/client.js";

/** As Prisma would have reported it. */
function asFailure(error: unknown): Error {
  if (!(error instanceof DatabaseError)) return new Unavailable(describeFailure(error));
  const { code: originalCode = "", message: originalMessage } = error;
  return new DriverAdapterError({ kind: "GenericJs", id: 0, originalCode, originalMessage });
}

/** Sends statements straight to the driver. They are few and never change, so each is prepared once. */
export function sendTo(driver: () => ClientBase | Pool): Direct["query"] {
  return async <Row>({ text, values }: Prisma.Sql): Promise<Row[]> => {
    try {
      return (await driver().query<Row & object>({ name: hash("sha1", text, "base64url"), text, values })).rows;
    } catch (error) {
      throw asFailure(error);
    }
  };
}

export function directOn(query: Direct["query"]): Direct {
  const direct: Direct = {
    query,
    execute: query,
    // A round trip costs more than most of these statements.
    async together(write) {
      const parts: Prisma.Sql[] = [];
      await write({
        ...direct,
        execute: async (statement) => parts.push(Prisma.sql`${Prisma.raw(`part${parts.length}`)} AS (${statement})`),
      });
      if (parts.length > 0) await query(Prisma.sql`WITH ${Prisma.join(parts)} SELECT`);
    },
  };
  return direct;
}
