import { isDeepStrictEqual } from "node:util";
import type { GameType } from "../../rules/game-type.js";
import type { Store } from "../../store/store.js";
import type { Feed, Follower, Update } from "../core/updates.js";
import { loadEvents, loadGame } from "../games/reading.js";

/** Beyond this, followers catch up from the database at their own pace. */
const MAX_PULLED_EVENTS = 500;

interface Channel {
  type: GameType;
  followers: Set<Follower>;
  /** The last event that was passed on. */
  version: number;
  pull: "idle" | "running" | "again";
  /** The game as a follower last read it. */
  lastRead?: Update;
}

/** Passes committed updates to the followers of each game: this server's directly, and others' from the database. */
export class GameFeed implements Feed {
  private readonly channels = new Map<string, Channel>();

  constructor(private readonly store: Store) {}

  subscribe(type: GameType, gameId: string, version: number, follower: Follower): () => void {
    const channel = this.channels.get(gameId) ?? { type, followers: new Set(), version, pull: "idle" };
    this.channels.set(gameId, channel);
    channel.followers.add(follower);
    return () => {
      channel.followers.delete(follower);
      if (channel.followers.size === 0) this.channels.delete(gameId);
    };
  }

  publish(update: Update): void {
    const channel = this.channels.get(update.game.id);
    if (!channel || update.game.version <= channel.version) return;
    // Another server's action lies between. One query for all the followers fetches both.
    if ((update.events[0]?.seq ?? 0) > channel.version + 1) void this.pull(update.game.id, channel);
    else deliver(channel, update);
  }

  shared(read: Update): Update {
    const channel = this.channels.get(read.game.id);
    if (!channel) return read;
    const { lastRead } = channel;
    const isSame = lastRead?.game.version === read.game.version && isDeepStrictEqual(lastRead.names, read.names);
    return isSame ? lastRead : (channel.lastRead = read);
  }

  tokensRevoked(householdId: string | undefined): void {
    this.recheck((follower) => follower.householdId === householdId);
  }

  changed(ids: string[]): void {
    for (const id of ids) {
      const channel = this.channels.get(id);
      if (channel) void this.pull(id, channel);
      else if (id.startsWith("plr_")) this.tokensRevoked(id);
    }
  }

  missed(): void {
    this.recheck(() => true);
  }

  private recheck(concerns: (follower: Follower) => boolean): void {
    for (const { followers } of this.channels.values())
      for (const follower of followers) if (concerns(follower)) follower.recheck();
  }

  private async pull(gameId: string, channel: Channel): Promise<void> {
    if (channel.pull !== "idle") {
      channel.pull = "again";
      return;
    }
    try {
      do await this.pullOnce(gameId, channel);
      while (isAskedAgain(channel));
    } catch {
      for (const follower of channel.followers) follower.recheck();
    } finally {
      channel.pull = "idle";
    }
  }

  private async pullOnce(gameId: string, channel: Channel): Promise<void> {
    channel.pull = "running";
    const from = { store: this.store };
    const named = await loadGame(from, channel.type, gameId);
    if (!named) return;
    const { version } = named.game;
    const events = await loadEvents(
      from,
      channel.type,
      gameId,
      Math.max(channel.version, version - MAX_PULLED_EVENTS),
      version,
    );
    if (version > channel.version) deliver(channel, { ...named, events });
  }
}

function isAskedAgain(channel: Channel): boolean {
  return channel.pull === "again";
}

function deliver(channel: Channel, update: Update): void {
  channel.version = update.game.version;
  for (const follower of channel.followers) follower.receive(update);
}
