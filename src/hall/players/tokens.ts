import { isAtTable } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import type { Batch } from "../../store/commit/batch.js";
import type { Db } from "../../store/core/database.js";
import type { TokenRow } from "../../store/core/rows.js";
import {
  countTokensLike,
  deleteToken,
  deleteTokens,
  findToken,
  insertToken,
  listTokens,
} from "../../store/queries/tokens.js";
import { type Caller, forbiddenToGameToken, hasExpired, notFound, partyOf, resolvePlayerId } from "../core/callers.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { Id, newId } from "../core/ids.js";
import { Cursor, type Page, type Paging } from "../core/pagination.js";
import { digest, newSecret } from "../core/secrets.js";
import { EMPTY_CODEC, write, type WriteRequest, type Written } from "../core/writes.js";
import { parseState } from "../stored/games.js";
import { householdToLock, playerVisibleTo } from "./households.js";

const MAX_TOKENS = 100;

/** In place of a token's id: the one that the request was sent with. */
const CURRENT = "current";

export interface NewToken {
  /** The secret, which is never stored. */
  token: string;
  row: TokenRow;
}

/** A token for everything, and for ever. */
export function newToken(hall: Hall, playerId: string): NewToken {
  const token = newSecret();
  const unlimited = { name: null, gameId: null, gameType: null, expiresMs: null };
  return { token, row: { hash: digest(token), id: newId("tok"), playerId, createdMs: hall.now(), ...unlimited } };
}

/** No token expires later than the one that made it, or whoever was lent one for an hour could keep its access for ever. */
function expiryFor(caller: Caller, nowMs: number, expiresIn = Infinity): number | null {
  const expiresMs = Math.min(
    nowMs + expiresIn * 1000,
    (caller.kind === "player" ? caller.expiresMs : null) ?? Infinity,
  );
  return expiresMs === Infinity ? null : expiresMs;
}

function typeOfOwnGame(hall: Hall, batch: Batch, gameId: string, playerId: string): string {
  const stored = batch.games.get(gameId);
  if (stored && isAtTable(parseState(typeNamed(hall, stored.type), stored).game, playerId)) return stored.type;
  throw notFound("game");
}

async function requireRoomFor(db: Db, token: TokenRow, householdId: string): Promise<void> {
  if ((await countTokensLike(db, token, householdId)) < MAX_TOKENS) return;
  const limit =
    token.gameId === null
      ? `A player has at most ${MAX_TOKENS} tokens`
      : `A player and those that it manages have at most ${MAX_TOKENS} tokens for one game`;
  throw new Refusal(
    "limit-exceeded",
    `${limit}. Revoke some with DELETE /v1/players/{id}/tokens. Those that have expired do not count.`,
    { max: MAX_TOKENS },
  );
}

interface TokenRequest {
  gameId?: string | undefined;
  name?: string | null | undefined;
  expiresIn?: number | undefined;
}

export async function addToken(
  hall: Hall,
  caller: Caller,
  playerId: string,
  { gameId, name = null, expiresIn }: TokenRequest,
): Promise<NewToken> {
  const householdId = await householdToLock(hall, caller, playerId);
  const work = async (batch: Batch): Promise<NewToken> => {
    const db = await batch.forReading();
    const { token, row: unlimited } = newToken(hall, (await playerVisibleTo(db, caller, playerId)).id);
    const row = {
      ...unlimited,
      name,
      expiresMs: expiryFor(caller, unlimited.createdMs, expiresIn),
      ...(gameId !== undefined && { gameId, gameType: typeOfOwnGame(hall, batch, gameId, unlimited.playerId) }),
    };
    await requireRoomFor(db, row, householdId);
    await insertToken(await batch.forWriting(), row);
    return { token, row };
  };
  return hall.store.queue.submit({ householdId, gameId }, work, partyOf(caller));
}

const TOKENS = new Cursor("tokens", Id);

export async function pageOfTokens(
  hall: Hall,
  caller: Caller,
  playerId: string,
  paging: Paging,
): Promise<Page<TokenRow>> {
  const db = hall.store.reader;
  const player = await playerVisibleTo(db, caller, playerId);
  return TOKENS.page(
    paging,
    (window) => listTokens(db, player.id, hall.now(), window),
    ({ id }) => id,
  );
}

export interface TokenPath {
  id: string;
  tokenId: string;
}

/** A game token sees only itself. */
export async function readToken(
  hall: Hall,
  caller: Caller,
  { id, tokenId }: TokenPath,
  db: Db = hall.store.reader,
): Promise<TokenRow> {
  const own = caller.kind === "player" ? caller : undefined;
  const key = tokenId === CURRENT && own ? { hash: own.tokenHash } : { id: tokenId };
  const token = await findToken(db, resolvePlayerId(caller, id), key, hall.now());
  if (own?.gameId != null && token?.hash !== own.tokenHash) throw forbiddenToGameToken();
  await playerVisibleTo(db, caller, id);
  if (!token) throw notFound("token");
  return token;
}

/** Its notice closes the streams of the tokens that `remove` deletes. */
async function revoke(
  hall: Hall,
  request: WriteRequest,
  playerId: string,
  remove: (batch: Batch) => Promise<void>,
): Promise<Written<null>> {
  const householdId = await householdToLock(hall, request.caller, playerId);
  return write(hall, request, { householdId }, EMPTY_CODEC, async (batch) => {
    await remove(batch);
    batch.notices.push({ householdId });
    return null;
  });
}

export function revokeToken(hall: Hall, request: WriteRequest, path: TokenPath): Promise<Written<null>> {
  const { caller } = request;
  // A true repeat of a logout is never let in, so one that has the same key is for another token.
  return revoke(hall, path.tokenId === CURRENT ? { caller } : request, path.id, async (batch) => {
    const { hash } = await readToken(hall, caller, path, await batch.forReading());
    await deleteToken(await batch.forWriting(), hash);
  });
}

/** Revokes all of a player's tokens but the one in use. */
export function revokeTokens(hall: Hall, request: WriteRequest, playerId: string): Promise<Written<null>> {
  const { caller } = request;
  return revoke(hall, request, playerId, async (batch) => {
    const player = await playerVisibleTo(await batch.forReading(), caller, playerId);
    await deleteTokens(await batch.forWriting(), player.id, caller.kind === "player" ? caller.tokenHash : undefined);
  });
}

/** Undefined for an unknown token, or an expired one. */
export async function authenticate(hall: Hall, token: string): Promise<Caller | undefined> {
  const tokenHash = digest(token);
  // Comparing hashes keeps the time taken from revealing the key.
  if (tokenHash === hall.policy.operatorKeyHash) return { kind: "operator" };
  const owner = await hall.store.tokenOwner(tokenHash);
  if (!owner || hasExpired(owner, hall.now())) return undefined;
  const { playerId, managerId, gameId, expiresMs } = owner;
  return { kind: "player", playerId, managerId, gameId, tokenHash, expiresMs };
}
