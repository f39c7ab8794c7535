// A player's games, of both types.
import { eachItem, type GameOf, type GameType } from "../../client/index.js";
import { allOf } from "../requests/connect.js";
import type { Session } from "../session.js";
import { accountsOf } from "./seating.js";

type Game = GameOf<GameType>;

const PAGE = 500;

const newestFirst = (one: Game, other: Game): number => other.createdAt.localeCompare(one.createdAt);

/** The coins that a player has lying in a game. */
export function coinsIn(game: Game, playerId: string): number {
  if (game.type === "craps")
    return game.bets.reduce((sum, bet) => (bet.playerId === playerId ? sum + bet.amount + bet.commission : sum), 0);
  return game.round?.status === "open" && game.round.playerIds.includes(playerId) ? game.rules.stake : 0;
}

/** The API lists no game that a player has left. If coins still ride in one, the ledger says which. */
async function gamesLeftWithCoins(session: Session, listed: Game[]): Promise<Game[]> {
  const { client, me } = session;
  const accounts = (await accountsOf(session, me.id)).filter(({ inPlay }) => inPlay > 0);
  const inPlay = accounts.reduce((sum, account) => sum + account.inPlay, 0);
  const missing = listed.reduce((rest, game) => rest - coinsIn(game, me.id), inPlay);
  const staked = new Map<string, number>();
  const found = (): [string, number][] => [...staked].filter(([, coins]) => coins > 0);

  for (const { id } of missing > 0 ? accounts : []) {
    const entries = eachItem((cursor) =>
      client.GET("/v1/accounts/{id}/entries", { params: { path: { id }, query: { cursor, limit: PAGE } } }),
    );
    for await (const entry of entries) {
      const { gameId } = entry;
      // Going back in time, nothing before a moment with no coins in play can still be riding.
      if (entry.inPlay === 0 || found().reduce((sum, [, coins]) => sum + coins, 0) >= missing) break;
      if (gameId !== null && !listed.some((game) => game.id === gameId))
        staked.set(gameId, (staked.get(gameId) ?? 0) + entry.inPlayChange);
    }
  }
  const games = found().map(async ([id]) => {
    const params = { path: { id } };
    const { data } = await client.GET("/v1/craps/games/{id}", { params });
    // A game from which the host has removed the player is of neither type to them.
    return data ?? (await client.GET("/v1/beat-that/games/{id}", { params })).data ?? [];
  });
  return (await Promise.all(games)).flat();
}

/** All of them: first those where the player has coins, and then the newest. */
export async function openGames(session: Session): Promise<Game[]> {
  const { client, me } = session;
  const query = { status: "open", limit: PAGE } as const;
  const lists = await Promise.all([
    allOf((cursor) => client.GET("/v1/beat-that/games", { params: { query: { ...query, cursor } } })),
    allOf((cursor) => client.GET("/v1/craps/games", { params: { query: { ...query, cursor } } })),
  ]);
  const listed: Game[] = lists.flat();
  const hasCoins = (game: Game): number => Number(coinsIn(game, me.id) > 0);
  return [...listed, ...(await gamesLeftWithCoins(session, listed))].toSorted(
    (one, other) => hasCoins(other) - hasCoins(one) || newestFirst(one, other),
  );
}

/** The newest `count` of them. */
export async function finishedGames({ client }: Session, count: number): Promise<Game[]> {
  const query = { status: "ended", limit: Math.min(count, PAGE) } as const;
  const lists = await Promise.all([
    allOf((cursor) => client.GET("/v1/beat-that/games", { params: { query: { ...query, cursor } } }), count),
    allOf((cursor) => client.GET("/v1/craps/games", { params: { query: { ...query, cursor } } }), count),
  ]);
  return lists.flat().toSorted(newestFirst).slice(0, count);
}
