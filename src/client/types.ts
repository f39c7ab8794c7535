import type { components } from "./schema.js";

export type Schemas = components["schemas"];

interface Games {
  "beat-that": { game: Schemas["BeatThatGame"]; event: Schemas["BeatThatEvent"] };
  craps: { game: Schemas["CrapsGame"]; event: Schemas["CrapsEvent"] };
}

export type GameType = keyof Games;
export type GameOf<T extends GameType> = Games[T]["game"];
export type EventOf<T extends GameType> = Games[T]["event"];

/** The client trusts its server to keep to the OpenAPI document, and checks only one field to tell the types apart. */
export function hasField<T extends object>(value: unknown, field: keyof T): value is T {
  return typeof value === "object" && value !== null && field in value;
}
