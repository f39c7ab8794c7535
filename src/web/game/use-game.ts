import { useEffect, useRef, useState } from "preact/hooks";
import { type GameOf, type GameType, type Schemas, unwrap } from "../../client/index.js";
import { type Loaded, useLoaded } from "../requests/loading.js";
import { explained, reasonOf } from "../requests/reasons.js";
import { useSession } from "../session.js";
import { GLANCE_MS, useNews } from "../tabs/news.js";
import { useMayStream } from "../tabs/streams.js";
import { type Action, type Answer, LiveGame, namesIn, type Source } from "./live-game.js";

/** The Date header counts whole seconds, so a smaller difference means nothing. */
const CLOCKS_AGREE_MS = 2000;
/** For a tab that has no stream. */
const POLL_MS = 1500;

const explainLoss = explained({ "not-found": "You can no longer see this game. The host may have removed you." });

/** What a game's screen works with. */
export interface GameControls<T extends GameType> {
  live: LiveGame<T>;
  game: GameOf<T>;
  /** For the client's calls about this game. */
  params: { path: { id: string } };
  /** Whether this browser plays for a seat: the player's own, or that of someone they manage. */
  actsFor: (playerId: string | null) => boolean;
  /** The account of a seat that this browser plays for, also after the seat is left. */
  accountOf: (playerId: string) => Schemas["Account"] | undefined;
  /** The host, or its manager. */
  isHost: boolean;
  /** Whether what is shown may be behind the server. */
  isCutOff: boolean;
  /** Shows an action's answer. A refusal is thrown once the page shows the game that caused it. */
  act: (sent: Answer<Action<T>>) => Promise<void>;
  /** After a change that was not made with `act`. It never fails: the page catches up by itself later. */
  refresh: () => Promise<void>;
  serverAheadMs: number;
}

/** Keeps a game up to date: by its stream if this tab may have one, and by reading it now and then. */
function useFollowing<T extends GameType>(live: LiveGame<T> | undefined): Loaded<unknown> {
  const [, setChanges] = useState(0);
  const [lost, setLost] = useState<string>();
  const mayStream = useMayStream();
  const news = useNews(mayStream ? GLANCE_MS : POLL_MS);
  if (live) live.onChange = () => setChanges((count) => count + 1);

  useEffect(() => {
    if (!live || !mayStream) return undefined;
    const stop = new AbortController();
    live
      .follow(stop.signal)
      .catch(explainLoss)
      .catch((error: unknown) => setLost(reasonOf(error)));
    return () => stop.abort();
  }, [live, mayStream]);
  useLoaded(async () => live?.retell(), [live && namesIn(live.game).join("\n")]);
  const polled = useLoaded(async () => live?.catchUp().catch(explainLoss), [news]);
  return lost === undefined ? polled : { failure: lost };
}

/** The seats that this browser plays for. Their coins wait for the rolls that are still being told. */
function useOwnSeats<T extends GameType>(
  type: T,
  id: string,
  live: LiveGame<T> | undefined,
): Loaded<Schemas["OwnSeats"]> {
  const { client } = useSession();
  const news = useNews(GLANCE_MS);
  const anyType: GameType = type;
  const shown = useRef<Schemas["OwnSeats"]>(undefined);
  const hasCoins = shown.current?.data.some(({ account }) => account !== null);
  const loaded = useLoaded(async () => {
    if (!live) return undefined;
    return unwrap(client.GET(`/v1/${anyType}/games/{id}/own-seats`, { params: { path: { id } } }));
  }, [live?.game.seats.length, live?.game.hostId, hasCoins ? `${live?.game.version} ${news}` : ""]);
  if (!live?.isTelling || !shown.current) shown.current = loaded.value;
  return { ...loaded, value: shown.current };
}

export function useGame<T extends GameType>(
  type: T,
  id: string,
  source: Source<T>,
  paceMs = 0,
): Loaded<GameControls<T>> {
  const { client, me } = useSession();
  const opened = useLoaded(async () => {
    const answer = source.game();
    const live = new LiveGame(client, source, type, await unwrap(answer), paceMs);
    const aheadMs = Date.parse((await answer).response.headers.get("date") ?? "") - Date.now();
    return { live, serverAheadMs: Math.abs(aheadMs) > CLOCKS_AGREE_MS ? aheadMs : 0 };
  }, []);
  const following = useFollowing(opened.value?.live);
  const own = useOwnSeats(type, id, opened.value?.live);

  if (!opened.value) return { ...opened, value: undefined };
  if (following.failure !== undefined && !following.isRetrying) return { failure: following.failure };
  if (!own.value) return { ...own, value: undefined };

  const { live, serverAheadMs } = opened.value;
  const seatOf = (playerId: string | null): Schemas["OwnSeat"] | undefined =>
    own.value?.data.find((seat) => seat.playerId === playerId);
  const actsFor = (playerId: string | null): boolean => playerId === me.id || seatOf(playerId) !== undefined;
  const refresh = (): Promise<void> => live.catchUp().catch(() => undefined);
  async function act(sent: Answer<Action<T>>): Promise<void> {
    try {
      if (live.take(await unwrap(sent)).isBehind) await refresh();
    } catch (error) {
      await refresh();
      throw error;
    }
  }
  return {
    value: {
      live,
      game: live.game,
      params: { path: { id } },
      actsFor,
      accountOf: (playerId) => seatOf(playerId)?.account ?? undefined,
      isHost: own.value.isHost,
      isCutOff: live.isReconnecting || following.isRetrying === true || own.isRetrying === true,
      act,
      refresh,
      serverAheadMs,
    },
  };
}
