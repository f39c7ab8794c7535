import type { Hall } from "../hall/core/hall.js";
import { digest } from "../hall/core/secrets.js";
import { GameFeed } from "../hall/live/feed.js";
import { addMissingScores } from "../hall/scores/leaderboards.js";
import { requireWorkingDatabase } from "../hall/upkeep/readiness.js";
import { reseedIfCopy } from "../hall/upkeep/reseeding.js";
import { GAMES } from "../http/games.js";
import type { HostedGame } from "../http/routes/games/game-api.js";
import type { Database } from "../store/core/database.js";
import { cannotOpen } from "../store/core/failures.js";
import type { Stopwatch } from "../store/core/fair-line.js";
import { createStore, openDatabase } from "../store/store.js";
import type { Settings } from "./settings.js";

export interface HallParts {
  games?: readonly HostedGame[];
  now?: () => number;
  stopwatch?: Stopwatch;
}

export function createHall(
  database: Database,
  settings: Settings,
  { games = GAMES, now = Date.now, stopwatch }: HallParts = {},
): Hall {
  const store = createStore(database, stopwatch);
  const policy = {
    operatorKeyHash: settings.OPERATOR_KEY === undefined ? undefined : digest(settings.OPERATOR_KEY),
    signup: settings.SIGNUP,
    maxOpeningBalance: settings.MAX_OPENING_BALANCE,
    allowLoadedDice: settings.ALLOW_LOADED_DICE,
  };
  return { store, feed: new GameFeed(store), types: games.map(({ type }) => type), policy, now };
}

/** A hall that is ready to serve: its database is migrated, holds no revealed seed, and has taken a write and a read. */
export async function openHall(settings: Settings, parts?: HallParts): Promise<Hall> {
  const hall = createHall(await openDatabase(settings.DATABASE_URL), settings, parts);
  try {
    hall.store.claim();
    await requireWorkingDatabase(hall);
    await reseedIfCopy(hall, console.error);
    await addMissingScores(hall);
    return hall;
  } catch (error) {
    await hall.store.close();
    throw cannotOpen(error);
  }
}
