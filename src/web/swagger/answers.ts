import type { Schemas } from "../../client/index.js";
import { hasField } from "../../client/types.js";
import type { Response } from "./system.js";

export type Game = Schemas["BeatThatGame"] | Schemas["CrapsGame"];

/** The fields of any answer that this page looks at. */
interface Answer {
  id?: string;
  token?: string;
  name?: string;
  detail?: string;
  game?: Game;
  events?: { type: string; text: string }[];
  account?: Schemas["Account"] | null;
  data?: unknown[];
}

export function answerIn({ text = "" }: Response): Answer {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    return {};
  }
  if (hasField<Game>(body, "hostId")) return { game: body };
  return typeof body === "object" && body !== null ? body : {};
}
