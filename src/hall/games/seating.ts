// Starting a game and joining one: the actions that bring players and accounts to a table.
import type { Action } from "../../rules/action.js";
import type { GameEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import { type Game, type GameState, isBarred, type Play, seatOf } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { join } from "../../rules/seats.js";
import type { PlayerRow } from "../../store/core/rows.js";
import { oldestAccount } from "../../store/queries/accounts.js";
import { listMemberGameIds } from "../../store/queries/listings.js";
import { newAccount } from "../accounts/ledger.js";
import {
  type Caller,
  callerHousehold,
  forbiddenToGameToken,
  notFound,
  requirePlayer,
  resolvePlayerId,
} from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { newId } from "../core/ids.js";
import { matchesSecret } from "../core/secrets.js";
import type { Outcome } from "../core/updates.js";
import { write, type WriteRequest, type Written } from "../core/writes.js";
import { newPlayer, ownPlayer, requireRoomToManage } from "../players/households.js";
import { mayRead } from "./access.js";
import { act, type ActionRequest } from "./actions.js";
import { PendingAction } from "./pending-action.js";
import { randomness } from "./randomness.js";
import { outcomeCodec } from "./replays.js";

const FIRST = { after: undefined, take: 1 };

/** The account that a seat names; or, where it needs one, its former one, the player's oldest or a new one. */
async function accountFor(
  pending: PendingAction,
  playerId: string,
  namedId: string | undefined,
): Promise<string | null> {
  const { batch, action, hall } = pending;
  const isMe = namedId === "me" && playerId === action.context.callerId;
  let accountId = isMe ? undefined : (namedId ?? seatOf(action.game, playerId)?.accountId ?? undefined);
  if (accountId === undefined) {
    if (!isMe && !action.type.needsAccount(action.play)) return null;
    const isNew = pending.newPlayers.some(({ id }) => id === playerId);
    accountId = isNew ? undefined : (await oldestAccount(await batch.forReading(), playerId))?.id;
  }
  if (accountId === undefined) {
    const account = newAccount(hall, playerId);
    pending.newAccounts.push(account);
    return account.id;
  }
  await batch.accounts.load([accountId]);
  const account = batch.accounts.get(accountId) ?? pending.newAccounts.find(({ id }) => id === accountId);
  if (account?.playerId !== playerId)
    throw new Refusal(
      "not-found",
      "That player has no such account. accountId must belong to the player being seated.",
    );
  return accountId;
}

async function seat(pending: PendingAction, player: PlayerRow, accountId: string | undefined): Promise<void> {
  pending.names.set(player.id, player);
  join(pending.action, {
    playerId: player.id,
    managerId: player.managerId,
    accountId: await accountFor(pending, player.id, accountId),
  });
}

export interface NewGame<Rules> extends Pick<Game, "name" | "externalId" | "visibility" | "maxSeats" | "turnSeconds"> {
  players: { name?: string | undefined; playerId?: string | undefined; accountId?: string | undefined }[];
  rules: Rules;
  loadedDice?: number[] | undefined;
}

function firstState<P extends Play>(
  hall: Hall,
  type: GameType<P>,
  host: PlayerRow,
  wanted: NewGame<P["rules"]>,
): GameState<P> {
  const { name, externalId, visibility, maxSeats, turnSeconds, rules, loadedDice = [] } = wanted;
  const { serverSeed, commitment } = randomness.newSeed();
  return {
    secrets: { serverSeed, clientSeeds: [], loadedDice: [...loadedDice] },
    game: {
      id: newId("gam"),
      type: type.id,
      name,
      externalId,
      status: "open",
      endReason: null,
      version: 0,
      hostId: host.id,
      hostManagerId: host.managerId,
      visibility,
      maxSeats,
      turnSeconds,
      deadlineMs: null,
      commitment,
      draws: 0,
      loaded: wanted.loadedDice !== undefined,
      ...randomness.newKeys(),
      createdMs: hall.now(),
      seats: [],
      barredManagerIds: [],
      play: type.start(rules),
    },
  };
}

export function createGame<P extends Play>(
  hall: Hall,
  type: GameType<P>,
  request: WriteRequest,
  wanted: NewGame<P["rules"]>,
): Promise<Written<Outcome<P>>> {
  const caller = requirePlayer(request.caller);
  if (wanted.loadedDice && !hall.policy.allowLoadedDice) {
    throw new Refusal(
      "loaded-dice-disabled",
      "This server rolls fair dice only. For tests, start it with ALLOW_LOADED_DICE=true.",
    );
  }
  return write(hall, request, { householdId: callerHousehold(caller) }, outcomeCodec(type), async (batch) => {
    const db = await batch.forReading();
    const host = await ownPlayer(db, caller, "me");
    requireRoomToManage(host, wanted.players.filter(({ name }) => name !== undefined).length);
    const { externalId } = wanted;
    const [holder] =
      externalId === null
        ? []
        : await listMemberGameIds(db, { playerId: host.id, externalId, status: "open", hosts: true }, FIRST);
    if (holder !== undefined)
      throw new Refusal("external-id-taken", `Your open game ${holder} already has that externalId.`, { id: holder });

    const pending = new PendingAction(hall, batch, type, firstState(hall, type, host, wanted), {
      callerId: host.id,
      playerId: undefined,
    });
    const { id: gameId, commitment, loaded } = pending.action.game;
    pending.action.requireLoadedDiceFit("/loadedDice");
    pending.action.emit({ type: "created", gameId, commitment, loaded });
    for (const { name, playerId, accountId } of wanted.players) {
      let player = host;
      if (name !== undefined) pending.newPlayers.push((player = newPlayer(hall, name, host.id)));
      else if (playerId !== undefined) player = await ownPlayer(db, caller, playerId);
      await seat(pending, player, accountId);
    }
    return pending.save();
  });
}

export function joinGame<P extends Play, E extends GameEvent>(
  hall: Hall,
  type: GameType<P, E>,
  request: ActionRequest,
  { inviteCode, accountId }: { inviteCode?: string | undefined; accountId?: string | undefined },
  check: (action: Action<P, E>) => void,
): Promise<Written<Outcome<P>>> {
  const caller = requirePlayer(request.caller);
  return act(hall, type, request, {
    householdId: callerHousehold(caller),
    admit(game) {
      if (!mayRead({ caller }, game) && !matchesSecret(inviteCode?.toUpperCase(), game.inviteCode))
        throw notFound("game with that invite code");
      if (isBarred(game, caller))
        throw new Refusal("forbidden", "The host removed you from this game, so you cannot join it again.");
    },
    async decide(action, pending) {
      check(action);
      const player = await ownPlayer(await pending.batch.forReading(), caller, request.playerId);
      await seat(pending, player, accountId);
      action.actingSeat = seatOf(action.game, player.id);
    },
  });
}

/** A game token can give up only its own player's seat. */
export function playerToUnseat(caller: Caller, id: string): string {
  const playerId = resolvePlayerId(caller, id);
  if (caller.kind === "player" && caller.gameId !== null && playerId !== caller.playerId) throw forbiddenToGameToken();
  return playerId;
}
