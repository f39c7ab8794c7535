import { readSettings, type Settings } from "../app/settings.js";
import type { Hall } from "../hall/core/hall.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { withHall } from "./operating.js";
import { counted } from "./words.js";

/** Throws if a game that can be played still has its old seed. */
export async function reseedHall(hall: Hall): Promise<{ done: string; leftOut: string | undefined }> {
  const { reseeded, damaged, failed } = await reseedOpenGames(hall, console.error);
  if (failed > 0)
    throw new Error(`${counted(failed, "open game")} of ${reseeded + damaged + failed} could not be reseeded.`);
  const leftOut = `${counted(damaged, "damaged game")} can neither be played nor reseeded. After any repair, run: dicehall reseed`;
  return { done: `Reseeded ${counted(reseeded, "open game")}.`, leftOut: damaged > 0 ? leftOut : undefined };
}

export function reseedAll(settings: Settings): ReturnType<typeof reseedHall> {
  return withHall(settings, reseedHall);
}

export async function reseed(): Promise<void> {
  const { done, leftOut } = await reseedAll(readSettings());
  console.log(done);
  if (leftOut !== undefined) throw new Error(leftOut);
}
