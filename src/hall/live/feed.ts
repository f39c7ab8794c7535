import { isDeepStrictEqual } from "node:util";
import type { GameType } from "../../rules/game-type.js";
import type { ActionNotice, Notice } from "../../store/core/notices.js";
import type { Store } from "../../store/store.js";
import { callerHousehold, hasExpired, type PlayerCaller } from "../core/callers.js";
import type { Feed, Follower, Update } from "../core/updates.js";
import { loadEvents, loadGame } from "../games/reading.js";

/** Beyond this, followers catch up from the database at their own pace. */
const MAX_PULLED_EVENTS = 500;

interface Channel {
  type: GameType;
  followers: Set<Follower<Update>>;
  /** The last event that was passed on. */
  version: number;
  pull: "idle" | "running" | "again";
  /** The game as a follower last read it. */
  lastRead?: Update;
}

/**
 * Passes committed updates to the followers of each game: this server's directly, and others' from the database.
 * The followers of a player get only notices, which have the order of the commits on all servers.
 */
export class GameFeed implements Feed {
  private readonly channels = new Map<string, Channel>();
  private readonly byPlayer = new Map<string, Set<Follower<ActionNotice>>>();

  constructor(private readonly store: Store) {}

  subscribeToGame(type: GameType, gameId: string, version: number, follower: Follower<Update>): () => void {
    const channel = this.channels.get(gameId) ?? { type, followers: new Set(), version, pull: "idle" };
    this.channels.set(gameId, channel);
    channel.followers.add(follower);
    return () => {
      channel.followers.delete(follower);
      if (channel.followers.size === 0) this.channels.delete(gameId);
    };
  }

  subscribeToPlayer(playerId: string, follower: Follower<ActionNotice>): () => void {
    const followers = this.byPlayer.get(playerId) ?? new Set();
    this.byPlayer.set(playerId, followers.add(follower));
    return () => {
      followers.delete(follower);
      if (followers.size === 0) this.byPlayer.delete(playerId);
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

  committed(notices: Notice[], isOwn: boolean): void {
    const households = new Set<string>();
    for (const notice of notices) {
      if ("householdId" in notice) households.add(notice.householdId);
      else this.pass(notice, isOwn);
    }
    if (households.size > 0) this.recheck((caller) => households.has(callerHousehold(caller)));
  }

  recheckExpired(nowMs: number): void {
    this.recheck((caller) => hasExpired(caller, nowMs));
  }

  missed(): void {
    for (const follower of this.followers()) follower.missed();
  }

  private pass(notice: ActionNotice, isOwn: boolean): void {
    for (const playerId of notice.audience)
      for (const follower of this.byPlayer.get(playerId) ?? []) follower.receive(notice);
    const channel = isOwn ? undefined : this.channels.get(notice.gameId);
    if (channel) void this.pull(notice.gameId, channel);
  }

  private *followers(): Generator<Follower<never>> {
    for (const { followers } of this.channels.values()) yield* followers;
    for (const followers of this.byPlayer.values()) yield* followers;
  }

  private recheck(concerns: (caller: PlayerCaller) => boolean): void {
    for (const follower of this.followers())
      if (follower.caller.kind === "player" && concerns(follower.caller)) follower.recheck();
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
      for (const follower of channel.followers) follower.missed();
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
