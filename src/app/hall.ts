import type { Hall } from "../hall/core/hall.js";
import { GameFeed } from "../hall/live/feed.js";
import { GAME_TYPES } from "../http/games.js";
import type { Database } from "../store/core/database.js";
import { createStore } from "../store/store.js";
import type { Settings } from "./settings.js";

export function createHall(database: Database, settings: Settings, now: () => number = Date.now): Hall {
  const store = createStore(database);
  const policy = {
    operatorKey: settings.OPERATOR_KEY,
    signup: settings.SIGNUP,
    maxOpeningBalance: settings.MAX_OPENING_BALANCE,
    allowLoadedDice: settings.ALLOW_LOADED_DICE,
  };
  return { store, feed: new GameFeed(store), types: GAME_TYPES, policy, now };
}
