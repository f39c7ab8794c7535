// JSON that is stored in a row. Each document names its format in `v`, and is checked against its schema when read.
import { z } from "zod";
import { Unreadable } from "../../store/core/failures.js";
import { type DocumentKind, UPGRADES } from "./upgrades.js";

export const FORMAT = UPGRADES.length + 1;

export function writeDocument(fields: object): string {
  return JSON.stringify({ v: FORMAT, ...fields });
}

function formatOf(document: unknown): number {
  return typeof document === "object" && document !== null && "v" in document ? Number(document.v) : 1;
}

function upgraded(kind: DocumentKind, stored: unknown): unknown {
  const format = formatOf(stored);
  if (format === FORMAT) return stored;
  if (!UPGRADES[format - 1]) throw new RangeError(`in format ${format}, which this Dicehall does not know`);
  return UPGRADES.slice(format - 1).reduce((document, upgrade) => upgrade[kind]?.(document) ?? document, stored);
}

/** Never the JSON parser's own message, which can quote a seed that is still secret. */
function damageIn(error: unknown): string {
  if (error instanceof z.ZodError) return `wrong at /${error.issues[0]?.path.map(String).join("/")}`;
  return error instanceof RangeError ? error.message : "not JSON";
}

/** `whose` and `what` word the error, as in "gam_…: its state is damaged". */
export function readDocument<T>(
  kind: DocumentKind,
  schema: z.ZodType<T>,
  json: string,
  whose: string,
  what: string,
): T {
  try {
    return schema.parse(upgraded(kind, JSON.parse(json)));
  } catch (error) {
    throw new Unreadable(whose, `${what} damaged: ${damageIn(error)}`);
  }
}

export function readAnswer<T>(kind: DocumentKind, schema: z.ZodType<T>, json: string): T {
  return readDocument(kind, schema, json, "A stored answer", "it is");
}
