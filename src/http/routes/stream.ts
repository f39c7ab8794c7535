// The events of all of a caller's games, live.
import { z } from "zod";
import { requirePlayer } from "../../hall/core/callers.js";
import { typeNamed } from "../../hall/core/hall.js";
import type { Update } from "../../hall/core/updates.js";
import { followAll } from "../../hall/live/following-all.js";
import { type Api, SENT } from "../operations/api.js";
import { compiledOnUse } from "../operations/validation.js";
import { GroupFilter } from "../views/fields.js";
import { eventViews, streamedEventSchema } from "../views/games.js";
import type { HostedGame } from "./games/game-api.js";

export function streamRoutes(api: Api, games: readonly HostedGame[]): void {
  const { hall } = api;
  const Event = z.union(games.map(({ events, name, type }) => streamedEventSchema(events, name, type)));
  const eventSchema = compiledOnUse(Event);
  const Message = z
    .object({ data: Event })
    .meta({ id: "StreamMessage", description: "One Server-Sent Event, with its `data` parsed as JSON." });

  function framesOf(update: Update): string {
    const { id: gameId, type: gameType } = update.game;
    const events = eventViews(typeNamed(hall, gameType), update);
    return events
      .map((event) => `data: ${JSON.stringify(eventSchema().parse({ ...event, gameId, gameType }))}\n\n`)
      .join("");
  }

  api.add(
    {
      method: "GET",
      path: "/v1/stream",
      id: "streamAllGames",
      tag: "Players",
      summary: "Follow all your games, and your players', live",
      description:
        "Server-Sent Events, from now on, of every game that you or your players host or sit in, new ones included. " +
        "It does not replay: fill a gap in `seq` from that game's events. Try it with `curl -N`: this page would wait for the end.",
      input: {
        query: z.strictObject({
          group: GroupFilter.optional().describe("Only the games of this group of your players."),
        }),
      },
      answers: "Each event once, with its `gameId` and `gameType`.",
      answer: Message,
      sends: "text/event-stream",
    },
    async ({ query }, { caller, reply }) => {
      const player = requirePlayer(caller);
      await api.streams.send(reply, async function* (stop) {
        for await (const update of followAll(hall, player, query.group, stop)) yield framesOf(update);
      });
      return SENT;
    },
  );
}
