import { useEffect, useState } from "preact/hooks";
import { type GameOf, type GameType, unwrap } from "../client/index.js";
import { reasonOf, type Task, useLoaded, useTask } from "./hooks.js";
import { type Action, LiveGame } from "./live-game.js";
import { managedPlayers, useSession } from "./session.js";

/** The Date header counts whole seconds, so a smaller difference means nothing. */
const CLOCKS_AGREE_MS = 2000;

type Answer<Data> = Promise<{ data: Data; response: Response } | { error: unknown; response: Response }>;

/** What a game's screen works with. */
export interface GameControls<T extends GameType> {
  live: LiveGame<T>;
  game: GameOf<T>;
  /** For the client's calls about this game. */
  params: { path: { id: string } };
  /** Whether this browser plays for a seat: the player's own, or that of someone they manage. */
  actsFor: (playerId: string | null) => boolean;
  /** The host, or the manager of its seat. */
  isHost: boolean;
  /** Sends an action, and shows its answer or its refusal. */
  act: (send: () => Answer<Action<T>>) => void;
  task: Task;
  serverAheadMs: number;
}

export function useGame<T extends GameType>(
  type: T,
  read: () => Answer<GameOf<T>>,
  paceMs = 0,
): { play?: GameControls<T>; failure?: string } {
  const session = useSession();
  const task = useTask();
  const [, setChanges] = useState(0);
  const [lost, setLost] = useState<string>();
  const { value: found, failure } = useLoaded(async () => {
    const answer = read();
    const live = new LiveGame(type, await unwrap(answer), paceMs);
    const aheadMs = Date.parse((await answer).response.headers.get("date") ?? "") - Date.now();
    return { live, serverAheadMs: Math.abs(aheadMs) > CLOCKS_AGREE_MS ? aheadMs : 0 };
  }, []);
  const { value: managed } = useLoaded(() => managedPlayers(session), [found?.live.game.seats.length]);

  useEffect(() => {
    if (!found) return undefined;
    const stop = new AbortController();
    found.live.onChange = () => setChanges((count) => count + 1);
    found.live.follow(session.client, stop.signal).catch((error: unknown) => setLost(reasonOf(error)));
    return () => stop.abort();
  }, [found]);

  if (!found || lost !== undefined) return { failure: lost ?? failure };
  const { live } = found;
  const actsFor = (playerId: string | null): boolean =>
    [session.me, ...(managed ?? [])].some(({ id }) => id === playerId);
  const { hostId, seats } = live.game;
  return {
    play: {
      ...found,
      game: live.game,
      params: { path: { id: live.game.id } },
      actsFor,
      isHost: hostId === session.me.id || (actsFor(hostId) && seats.some(({ playerId }) => playerId === hostId)),
      act: (send) => task.run(async () => live.take(await unwrap(send()))),
      task,
    },
  };
}
