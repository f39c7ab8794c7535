// A game's events, live.
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Update } from "../../../hall/core/updates.js";
import { sitsAtTable } from "../../../hall/games/access.js";
import { readGame } from "../../../hall/games/reading.js";
import { follow } from "../../../hall/live/following.js";
import type { GameEvent } from "../../../rules/events.js";
import type { Play } from "../../../rules/game.js";
import { invalid } from "../../../rules/refusal.js";
import { SENT } from "../../operations/api.js";
import { compiledOnUse } from "../../operations/validation.js";
import { IdParams } from "../../views/fields.js";
import { eventViews, gameView } from "../../views/games.js";
import { EventsQuery } from "./events.js";
import { GameApi } from "./game-api.js";

function lastEventId({ headers }: FastifyRequest): number | undefined {
  const id = String(headers["last-event-id"] ?? "");
  if (id === "") return undefined;
  if (/^\d{1,15}$/u.test(id)) return Number(id);
  throw invalid("/Last-Event-ID", "Last-Event-ID must be the seq of the last event received.");
}

export function streamRoute<P extends Play, E extends GameEvent>(games: GameApi<P, E>): void {
  const { api, type, path } = games;
  const { hall } = api;
  const { name, tag } = games.description;
  const Message = z
    .union([
      z.object({ id: z.string().describe("The event's seq."), data: games.event }).meta({ id: `${name}EventMessage` }),
      z.object({ event: z.literal("game"), data: games.game }).meta({ id: `${name}GameMessage` }),
    ])
    .meta({ id: `${name}StreamMessage`, description: "One Server-Sent Event, with its `data` parsed as JSON." });

  const eventSchema = compiledOnUse(games.event);
  const gameSchema = compiledOnUse(games.game);
  // A thousand followers of one game share each update, so it is rendered once for the table and once for the rest.
  const rendered = { atTable: new WeakMap<Update, Buffer>(), elsewhere: new WeakMap<Update, Buffer>() };

  function render(update: Update, isAtTable: boolean): Buffer {
    const { game, events } = update;
    const frames = eventViews(type, update).map(
      (event) => `id: ${event.seq}\ndata: ${JSON.stringify(eventSchema().parse(event))}\n\n`,
    );
    const isCaughtUp = (events.at(-1)?.seq ?? game.version) === game.version;
    if (isCaughtUp)
      frames.push(`event: game\ndata: ${JSON.stringify(gameSchema().parse(gameView(type, update, isAtTable)))}\n\n`);
    return Buffer.from(frames.join(""));
  }

  function framesOf(update: Update, isAtTable: boolean): Buffer {
    const cache = isAtTable ? rendered.atTable : rendered.elsewhere;
    const frames = cache.get(update) ?? render(update, isAtTable);
    cache.set(update, frames);
    return frames;
  }

  api.add(
    {
      method: "GET",
      tag,
      token: "optional",
      takesGameToken: true,
      path: `${path}/{id}/stream`,
      id: `stream${name}Game`,
      summary: "Follow a game live",
      description:
        "Server-Sent Events. Each event comes unnamed, with its seq as `id`. After catching up, and after each action, the game comes as `event: game`. " +
        "The stream closes after `ended`, so try it with `curl -N` or an EventSource: this page would wait for the end.",
      input: { params: IdParams, query: EventsQuery },
      answers: "Every event once, in order.",
      answer: Message,
      sends: "text/event-stream",
      resumes: true,
    },
    async ({ params, query }, context) => {
      const { caller, request, reply } = context;
      const after = lastEventId(request) ?? query.after;
      const reader = { caller, watchKey: query.watchKey };
      // Only these, because a stream keeps them for as long as it is open.
      const game = await context.inTurn(async () => {
        const { id, status, version } = (await readGame(hall, type, reader, params.id)).game;
        return { id, status, version };
      });
      if (game.status === "ended" && after >= game.version) reply.code(204).send();
      else {
        await api.streams.send(reply, async function* (stop) {
          for await (const update of follow(hall, type, reader, game, after, stop))
            yield framesOf(update, sitsAtTable(caller, update.game));
        });
      }
      return SENT;
    },
  );
}
