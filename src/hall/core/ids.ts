import { monotonicFactory } from "ulid";
import { z } from "zod";

const ulid = monotonicFactory();

/** Ids sort by age, so lists page by id alone. */
export function newId(prefix: "plr" | "acc" | "gam" | "tok" | "sea"): string {
  return `${prefix}_${ulid().toLowerCase()}`;
}

export const Id = z.string().regex(/^[\w-]{1,64}$/u, "Expected an id, as the server gave it");
