// Follows a game for one stream: every event once, in order.
import type { GameType } from "../../rules/game-type.js";
import type { Game } from "../../rules/game.js";
import type { Hall } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import type { Update } from "../core/updates.js";
import { mayRead, type Reader } from "../games/access.js";
import { loadEvents, loadGame } from "../games/reading.js";
import { Inbox, MISSED } from "./inbox.js";

/** Each follower keeps its last page while it waits for a turn, so longer ones would fill the old heap. */
const CATCH_UP_EVENTS = 200;
/** More than one batch holds. A follower that falls further behind drops them, and catches up from the database. */
const MAX_WAITING_UPDATES = 256;

async function reloadGame(hall: Hall, type: GameType, gameId: string): Promise<Update | undefined> {
  const named = await loadGame(hall, type, gameId);
  return named && hall.feed.shared({ ...named, events: [] });
}

/**
 * Yields updates until the game ends, the reader loses access, or `stop` fires. While it catches up, an update's events
 * stop short of its game's version. An update from the feed is yielded as it is, so that all its
 * followers can share one rendering.
 */
export async function* follow(
  hall: Hall,
  type: GameType,
  reader: Reader,
  start: Pick<Game, "id" | "version">,
  after: number,
  stop: AbortSignal,
): AsyncGenerator<Update> {
  const inbox = new Inbox<Update>(hall, reader.caller, MAX_WAITING_UPDATES, stop);
  inbox.missed();
  // Subscribed before the first read, so that no update can be missed in between.
  const unsubscribe = hall.feed.subscribeToGame(type, start.id, start.version, inbox);
  // A reader can be ahead of a game that was restored from a backup.
  let sent = Math.min(after, start.version);
  let shownVersion = 0;
  try {
    for await (const next of inbox) {
      // An update from the feed waits for its turn too, because sending it to a thousand streams takes time.
      const update = await inTurn(hall, reader.caller, () =>
        next === MISSED ? reloadGame(hall, type, start.id) : next,
      );
      if (!update) return;
      const { game, events } = update;
      if (game.version <= shownVersion) continue;
      if (!mayRead(reader, game)) return;

      const first = events[0]?.seq ?? game.version + 1;
      while (sent < first - 1) {
        const until = Math.min(first - 1, sent + CATCH_UP_EVENTS);
        const from = sent;
        const missed = await inTurn(hall, reader.caller, () => loadEvents(hall, type, game.id, from, until));
        sent = until;
        yield { ...update, events: missed };
        if (sent === game.version) shownVersion = sent;
      }
      if (shownVersion < game.version)
        yield sent === first - 1 ? update : { ...update, events: events.filter(({ seq }) => seq > sent) };
      sent = shownVersion = game.version;
      if (game.status === "ended") return;
    }
  } finally {
    unsubscribe();
  }
}
