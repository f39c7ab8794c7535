// The API has no classes or lessons. The `externalId` of a player or a game says which one it belongs to.
import type { Schemas } from "../../client/index.js";

type Marked = Pick<Schemas["Player"], "externalId">;

/** Sorting by it gives the order in which the children were pasted. */
export const childMark = (className: string, addedMs: number, row: number): string =>
  `class/${className}/${addedMs}-${String(row).padStart(3, "0")}`;

/** Also for a child who has left it. */
export const classOf = ({ externalId }: Marked): string | undefined =>
  /^class\/(.+)\/\d+-\d+$/u.exec(externalId ?? "")?.[1];

export const tableMark = (lessonId: string, number: number): string => `lesson/${lessonId}/${number}`;

export const lessonOf = ({ externalId }: Marked): string | undefined =>
  /^lesson\/(sea_\w+)\/\d+$/u.exec(externalId ?? "")?.[1];
