import { isAtTable } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { countTokensLike, deleteTokens, insertToken } from "../../store/queries/tokens.js";
import { type Caller, householdOf, notFound } from "../core/callers.js";
import { type Hall, typeNamed } from "../core/hall.js";
import { digest, newToken } from "../core/secrets.js";
import { EMPTY_CODEC, write, type WriteRequest, type Written } from "../core/writes.js";
import { parseState } from "../stored/games.js";
import { playerVisibleTo } from "./households.js";

const MAX_TOKENS = 100;

export async function addToken(
  hall: Hall,
  caller: Caller,
  playerId: string,
  gameId: string | undefined,
): Promise<string> {
  const householdId = householdOf(await playerVisibleTo(hall.store.reader, caller, playerId));
  const token = newToken();
  await write(hall, { caller }, { householdId, gameId }, EMPTY_CODEC, async (batch) => {
    const db = await batch.forReading();
    const player = await playerVisibleTo(db, caller, playerId);
    if (gameId !== undefined) {
      const stored = batch.games.get(gameId);
      if (!stored || !isAtTable(parseState(typeNamed(hall, stored.type), stored).game, player.id))
        throw notFound("game");
    }
    const row = { hash: digest(token), playerId: player.id, gameId: gameId ?? null };
    if ((await countTokensLike(db, row, householdId)) >= MAX_TOKENS) {
      const limit =
        gameId === undefined
          ? `A player has at most ${MAX_TOKENS} tokens`
          : `A player and those that it manages have at most ${MAX_TOKENS} tokens for one game`;
      throw new Refusal("limit-exceeded", `${limit}. Revoke some with DELETE /v1/players/{id}/tokens.`, {
        max: MAX_TOKENS,
      });
    }
    await insertToken(await batch.forWriting(), row);
    return null;
  });
  return token;
}

/** Revokes all of a player's tokens but the one in use. */
export async function revokeTokens(hall: Hall, request: WriteRequest, playerId: string): Promise<Written<null>> {
  const { caller } = request;
  const player = await playerVisibleTo(hall.store.reader, caller, playerId);
  const householdId = householdOf(player);
  const written = await write(hall, request, { householdId }, EMPTY_CODEC, async (batch) => {
    await deleteTokens(await batch.forWriting(), player.id, caller.kind === "player" ? caller.tokenHash : undefined);
    batch.announced.add(householdId);
    return null;
  });
  hall.feed.tokensRevoked(householdId);
  return written;
}

/** Undefined for an unknown token. */
export async function authenticate(hall: Hall, token: string): Promise<Caller | undefined> {
  const tokenHash = digest(token);
  const { operatorKey } = hall.policy;
  // Comparing hashes keeps the time taken from revealing the key.
  if (operatorKey !== undefined && tokenHash === digest(operatorKey)) return { kind: "operator" };
  const owner = await hall.store.tokenOwner(tokenHash);
  return (
    owner && { kind: "player", playerId: owner.playerId, managerId: owner.managerId, gameId: owner.gameId, tokenHash }
  );
}
