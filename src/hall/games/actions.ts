// The one path of a game action: load, decide, commit together, and only then answer and publish.
import { type Action, requestedSeats } from "../../rules/action.js";
import type { GameEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import type { Game, Play } from "../../rules/game.js";
import { Refusal } from "../../rules/refusal.js";
import { NOBODY, notFound, resolvePlayerId } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import type { Outcome } from "../core/updates.js";
import { write, type WriteRequest, type Written } from "../core/writes.js";
import { parseState } from "../stored/games.js";
import { requireAtTable } from "./access.js";
import { PendingAction } from "./pending-action.js";
import { outcomeCodec } from "./replays.js";

export interface ActionRequest extends WriteRequest {
  gameId: string;
  playerId?: string | undefined;
  ifVersion?: number | undefined;
  clientSeed?: string | undefined;
}

export interface ActionSteps<P extends Play, E extends GameEvent> {
  /** For an action that adds to a household. */
  householdId?: string;
  /** Refuses a caller who may not act on this game. The default admits those at the table. */
  admit?: ((game: Game<P>) => void) | undefined;
  decide: (action: Action<P, E>, pending: PendingAction<P, E>) => void | Promise<void>;
}

export async function act<P extends Play, E extends GameEvent>(
  hall: Hall,
  type: GameType<P, E>,
  request: ActionRequest,
  { householdId, admit, decide }: ActionSteps<P, E>,
): Promise<Written<Outcome<P>>> {
  const { caller, gameId, ifVersion, clientSeed } = request;
  const callerId = caller.kind === "player" ? caller.playerId : null;
  const playerId = request.playerId === undefined ? undefined : resolvePlayerId(caller, request.playerId);

  const written = await write(hall, request, { householdId, gameId }, outcomeCodec(type), async (batch) => {
    const row = batch.games.get(gameId);
    if (row?.type !== type.id) throw notFound("game");
    const state = parseState(type, row);
    const { game } = state;
    if (admit) admit(game);
    else {
      requireAtTable(caller, game);
      requestedSeats(game, { callerId, playerId });
    }
    if (game.status === "ended")
      throw new Refusal("game-ended", `This game has ended (${game.endReason}). Start a new one.`);
    if (ifVersion !== undefined && ifVersion !== game.version) {
      throw new Refusal("stale-version", `ifVersion is ${ifVersion}, but the game is at version ${game.version}.`, {
        version: game.version,
      });
    }

    const pending = new PendingAction(hall, batch, type, state, { callerId, playerId });
    if (callerId !== null && clientSeed !== undefined) pending.action.addClientSeed(callerId, clientSeed);
    await decide(pending.action, pending);
    return pending.save();
  });
  if (!written.replayed) hall.feed.publish(written.answer);
  return written;
}

/** An action that the server takes by itself. */
export async function actAsServer(
  hall: Hall,
  type: GameType,
  gameId: string,
  decide: (action: Action) => void,
): Promise<void> {
  await act(hall, type, { caller: NOBODY, gameId }, { admit() {}, decide });
}
