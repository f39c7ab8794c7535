import { requestedSeats } from "../../rules/action.js";
import type { GameType } from "../../rules/game-type.js";
import type { AccountRow } from "../../store/core/rows.js";
import { selectAccounts } from "../../store/queries/accounts.js";
import { type Caller, requirePlayer } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { sitsAtTable } from "./access.js";
import { readGame } from "./reading.js";

/** The seats that a caller acts for, those that have left included, each with the account that it plays with. */
export async function readOwnSeats(
  hall: Hall,
  type: GameType,
  caller: Caller,
  gameId: string,
): Promise<{ playerId: string; account: AccountRow | undefined }[]> {
  const { game } = await readGame(hall, type, { caller }, gameId);
  if (!sitsAtTable(caller, game)) return [];
  const seats = requestedSeats(game, { callerId: requirePlayer(caller).playerId, playerId: undefined });
  const accounts = await selectAccounts(
    hall.store.reader,
    seats.flatMap(({ accountId }) => accountId ?? []),
  );
  return seats.map(({ playerId, accountId }) => ({ playerId, account: accounts.find(({ id }) => id === accountId) }));
}
