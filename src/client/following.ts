// Following one game, or all of a player's.
import { type OpenStream, readStream } from "./streams.js";
import { type EventOf, type GameOf, type GameType, hasField, type Schemas } from "./types.js";

export interface FollowOptions {
  /** The seq of the last event already seen. */
  after?: number;
  watchKey?: string;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

export type Update<T extends GameType> =
  | { kind: "event"; event: EventOf<T> }
  /** After catching up, and after each action. */
  | { kind: "game"; game: GameOf<T> }
  /** The connection is lost, and is being made again. The next `game` says that it is back. */
  | { kind: "reconnecting" };

export async function* follow<T extends GameType>(
  open: (after: number, signal: AbortSignal) => Promise<Response>,
  { after = 0, signal }: FollowOptions,
): AsyncGenerator<Update<T>, void> {
  let hasEnded = false;
  for await (const item of readStream((timeout) => open(after, timeout), signal)) {
    if (item.kind === "reconnecting") yield item;
    if (item.kind !== "message") continue;
    const { data } = item;
    if (hasField<EventOf<T>>(data, "seq") && !hasEnded) {
      // Resuming after `ended` would get a 204, and never the game as it ended.
      if (data.type === "ended") hasEnded = true;
      else after = data.seq;
      yield { kind: "event", event: data };
    } else if (hasField<GameOf<T>>(data, "version")) {
      yield { kind: "game", game: data };
      if (data.status === "ended") return;
    }
  }
}

export interface FollowAllOptions extends Pick<FollowOptions, "signal"> {
  group?: string;
}

type AnyEvent = Schemas["StreamMessage"]["data"];

export type AnyUpdate =
  /** Events come from now on. Read again whatever may have changed before. */
  { kind: "connected" } | { kind: "event"; event: AnyEvent } | { kind: "reconnecting" };

export async function* followAll(open: OpenStream, { signal }: FollowAllOptions): AsyncGenerator<AnyUpdate, void> {
  for await (const item of readStream(open, signal)) {
    if (item.kind !== "message") yield item;
    else if (hasField<AnyEvent>(item.data, "seq")) yield { kind: "event", event: item.data };
  }
}
