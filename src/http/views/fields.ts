// Fields that many routes share.
import { z } from "zod";
import { Id } from "../../hall/core/ids.js";
import { hasSomethingToSee } from "../../rules/names.js";

/** Control characters, lone surrogates, line breaks, and the marks that reverse the text around them. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

function plain(text: z.ZodString, max: number): z.ZodString {
  return text
    .min(1)
    .max(max)
    .refine((value) => !NOT_TEXT.test(value), "Control characters are not allowed");
}

export function trimmedText(max: number): z.ZodString {
  return plain(z.string().trim(), max);
}

const MAX_NAME_LENGTH = 100;

/** Of a player, a game or a group. */
export const Name = trimmedText(MAX_NAME_LENGTH).refine(
  (name) => name === "" || hasSomethingToSee(name),
  "Expected at least one character that can be seen",
);
/** It also finds a group that an earlier release stored with nothing to see. */
export const GroupFilter = trimmedText(MAX_NAME_LENGTH);
export const ExternalId = plain(z.string(), 200);
export const InviteCode = z
  .string()
  .trim()
  .regex(/^[\w-]{1,64}$/u, "Expected an invite code");

export const Time = z.iso.datetime();

export const Secret = z.string().describe("Shown only now. Send it as `Authorization: Bearer <token>`.");

export const IdParams = z.object({ id: Id });
export const PlayerParams = z.object({ id: Id.meta({ description: "A player's id, or `me`.", example: "me" }) });

export const PAGING = {
  limit: z.int().min(1).max(500).default(50),
  cursor: z.string().max(500).optional().describe("The nextCursor of the page before."),
};

export function pageOf<Item extends z.ZodType>(
  item: Item,
  id: string,
): z.ZodObject<{ data: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z
    .object({ data: z.array(item), nextCursor: z.string().nullable().describe("Null on the last page.") })
    .meta({ id });
}

export const WatchQuery = z.strictObject({
  watchKey: z
    .string()
    .max(200)
    .optional()
    .describe("Lets a reader without a token, such as an EventSource, read this one game."),
});

export const TurnSeconds = z.int().min(5).max(604_800);
