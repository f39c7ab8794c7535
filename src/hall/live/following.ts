// Follows a game for one stream: every event once, in order.
import type { GameType } from "../../rules/game-type.js";
import type { Game } from "../../rules/game.js";
import { callerHousehold } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { inTurn } from "../core/turns.js";
import type { Follower, Update } from "../core/updates.js";
import { mayRead, type Reader } from "../games/access.js";
import { loadEvents, loadGame } from "../games/reading.js";

const CATCH_UP_EVENTS = 500;
/** More than one batch holds. A follower that falls further behind drops them, and catches up from the database. */
const MAX_WAITING_UPDATES = 256;

class Inbox implements Follower {
  private updates: Update[] = [];
  private mustRecheck = true;
  private wake: (() => void) | undefined;

  constructor(
    readonly householdId: string | undefined,
    private readonly stop: AbortSignal,
  ) {
    stop.addEventListener("abort", () => this.wake?.(), { once: true });
  }

  receive(update: Update): void {
    if (this.updates.push(update) > MAX_WAITING_UPDATES) this.recheck();
    this.wake?.();
  }

  recheck(): void {
    this.updates = [];
    this.mustRecheck = true;
    this.wake?.();
  }

  /** The next update, or undefined when the database must be asked. */
  async next(): Promise<Update | undefined> {
    if (!this.mustRecheck && this.updates.length === 0 && !this.stop.aborted)
      await new Promise<void>((resolve) => (this.wake = resolve));
    if (!this.mustRecheck) return this.updates.shift();
    this.mustRecheck = false;
    return undefined;
  }
}

async function reloadGame(hall: Hall, type: GameType, { caller }: Reader, gameId: string): Promise<Update | undefined> {
  if (caller.kind === "player" && !(await hall.store.tokenOwner(caller.tokenHash))) return undefined;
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
  const inbox = new Inbox(reader.caller.kind === "player" ? callerHousehold(reader.caller) : undefined, stop);
  // Subscribed before the first read, so that no update can be missed in between.
  const unsubscribe = hall.feed.subscribe(type, start.id, start.version, inbox);
  // A reader can be ahead of a game that was restored from a backup.
  let sent = Math.min(after, start.version);
  let shownVersion = 0;
  try {
    for (;;) {
      const next = await inbox.next();
      if (stop.aborted) return;
      // An update from the feed waits for its turn too, because sending it to a thousand streams takes time.
      const update = await inTurn(hall, reader.caller, () => next ?? reloadGame(hall, type, reader, start.id));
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
