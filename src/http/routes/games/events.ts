// A game's history, as pages of events or as a story.
import { z } from "zod";
import { ownAccountIn, pageOfEvents } from "../../../hall/games/reading.js";
import type { GameEvent } from "../../../rules/events.js";
import type { Play } from "../../../rules/game.js";
import { sendDownload } from "../../answers/chunks.js";
import { type RequestContext, SENT } from "../../operations/api.js";
import { IdParams, pageOf, PAGING, WatchQuery } from "../../views/fields.js";
import { eventViews } from "../../views/games.js";
import { storyLines, storyOf, textOf } from "../../views/story.js";
import { GameApi } from "./game-api.js";

const STORY_CHUNK_EVENTS = 200;

export const EventsQuery = WatchQuery.extend({
  after: z.int().min(0).default(0).describe("Only events with a higher seq."),
});
const HistoryQuery = EventsQuery.extend(PAGING);
const WithLimit = z.object({ limit: z.string() });

/** Text has no place for a cursor, so without a `limit` it is the whole history, sent a page at a time. */
async function sendStory(
  { api: { hall }, type }: Pick<GameApi, "api" | "type">,
  context: RequestContext,
  gameId: string,
  query: z.infer<typeof HistoryQuery>,
): Promise<typeof SENT> {
  const { caller, request, reply } = context;
  const isOnePage = WithLimit.safeParse(request.dicehallSent.query).success;
  const limit = isOnePage ? query.limit : STORY_CHUNK_EVENTS;
  const read = (cursor: string | undefined): ReturnType<typeof pageOfEvents> =>
    context.inTurn(() =>
      pageOfEvents(hall, type, { caller, watchKey: query.watchKey }, gameId, { ...query, limit, cursor }),
    );

  // Read before the headers go, so that a refusal can still be a problem.
  let page = await read(query.cursor);
  await sendDownload(reply, { "content-type": "text/plain; charset=utf-8" }, async function* () {
    while (page.nextCursor !== null) {
      yield textOf(storyLines(type, page));
      if (isOnePage) {
        // Today's points and balance would not follow from a story that stops early.
        yield textOf([`The story goes on: read it with after=${page.events.at(-1)?.seq}.`]);
        return;
      }
      page = await read(page.nextCursor);
    }
    yield storyOf(type, { ...page, account: await ownAccountIn(hall, caller, page.game) });
  });
  return SENT;
}

export function eventRoute<P extends Play, E extends GameEvent>(games: GameApi<P, E>): void {
  const { api, type, path } = games;
  const { name, tag } = games.description;
  api.add(
    {
      method: "GET",
      path: `${path}/{id}/events`,
      id: `list${name}Events`,
      tag,
      summary: "Read a game's history",
      token: "optional",
      takesGameToken: true,
      input: { params: IdParams, query: HistoryQuery },
      answers: "Oldest first. With `Accept: text/plain`, the story: all of it, unless you set a `limit`.",
      answer: pageOf(games.event, `${name}EventPage`),
      offers: "text/plain",
    },
    async ({ params, query }, context) => {
      if (context.wantsText) return sendStory(games, context, params.id, query);
      const reader = { caller: context.caller, watchKey: query.watchKey };
      const page = await pageOfEvents(api.hall, type, reader, params.id, query);
      return { answer: { data: eventViews(type, page), nextCursor: page.nextCursor } };
    },
  );
}
