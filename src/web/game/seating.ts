// Sitting down: which account a player brings, and taking the seat.
import { type Schemas, unwrap } from "../../client/index.js";
import { allOf } from "../requests/connect.js";
import { isRefusal } from "../requests/reasons.js";
import type { Session } from "../session.js";
import { inCoins } from "../words.js";

type Account = Schemas["Account"];

/** What decides the cost of playing. A game and an invite both fit. */
export type Terms = { type: "craps"; rules: { minBet: number } } | { type: "beat-that"; rules: { stake: number } };

export function accountsOf({ client }: Session, playerId: string): Promise<Account[]> {
  return allOf((cursor) => client.GET("/v1/accounts", { params: { query: { playerId, cursor } } }));
}

const hasCoins = ({ balance, inPlay }: Account): boolean => balance + inPlay > 0;

/** The newest account that can pay, if the game is for coins. A player who has lost every coin starts afresh. */
export async function accountToPlay(session: Session, terms: Terms, playerId: string): Promise<string | undefined> {
  const least = terms.type === "craps" ? terms.rules.minBet : terms.rules.stake;
  if (least === 0) return undefined;
  const accounts = await accountsOf(session, playerId);
  // An account that opened with 0 coins needs the operator to fund it, and a managed player's are for its manager to open.
  if (!accounts.some(hasCoins) && accounts.at(-1)?.version !== 1 && session.me.managerId === null)
    accounts.push(await unwrap(session.client.POST("/v1/accounts", { body: { playerId } })));
  if (accounts.length === 0) return undefined;

  const able = accounts.findLast(({ balance }) => balance >= least);
  if (able) return able.id;
  // At craps a player can sit and wait for coins. In Beat That the next round would send them off as bust.
  if (terms.type === "craps") return (accounts.findLast(hasCoins) ?? accounts.at(-1))?.id;
  const most = Math.max(...accounts.map(({ balance }) => balance));
  throw new Error(`The stake is ${inCoins(least)}, and the balance is only ${inCoins(most)}.`);
}

export async function takeSeat(
  session: Session,
  game: Terms & { id: string },
  { playerId = session.me.id, inviteCode }: { playerId?: string; inviteCode?: string } = {},
): Promise<unknown> {
  const params = { path: { id: game.id } };
  const join = (accountId?: string): Promise<unknown> =>
    unwrap(
      session.client.POST(`/v1/${game.type}/games/{id}/seats`, { params, body: { playerId, inviteCode, accountId } }),
    );
  try {
    return await join(await accountToPlay(session, game, playerId));
  } catch (error) {
    // Coins that still ride here tie the seat to its former account, which is the default.
    if (isRefusal(error, "bet-locked")) return join();
    throw error;
  }
}
