import type { GameEvent } from "../../../rules/events.js";
import type { Play } from "../../../rules/game.js";
import { eventRoute } from "./events.js";
import { GameApi, type GameDescription, type HostedGame } from "./game-api.js";
import { gameRoutes } from "./games.js";
import { seatRoutes } from "./seats.js";
import { streamRoute } from "./stream.js";

/** A game with its own routes, among those that every game has. */
export function hostedGame<P extends Play, E extends GameEvent>(
  description: GameDescription<P, E>,
  ownRoutes: (games: GameApi<P, E>) => void,
): HostedGame {
  return {
    ...description,
    addRoutes(api) {
      const games = new GameApi(api, description);
      for (const addRoutes of [gameRoutes, ownRoutes, seatRoutes, eventRoute, streamRoute]) addRoutes(games);
    },
  };
}
