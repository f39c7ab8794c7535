import type { GameType } from "../../rules/game-type.js";
import { actsFor, actsForHost } from "../../rules/game.js";
import type { AccountRow } from "../../store/core/rows.js";
import { selectAccounts } from "../../store/queries/accounts.js";
import type { Caller } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import { sitsAtTable } from "./access.js";
import { readGame } from "./reading.js";

interface OwnSeats {
  seats: { playerId: string; account: AccountRow | undefined }[];
  isHost: boolean;
}

/** The seats that a caller acts for, those that have left included, each with the account that it plays with. */
export async function readOwnSeats(hall: Hall, type: GameType, caller: Caller, gameId: string): Promise<OwnSeats> {
  const { game } = await readGame(hall, type, { caller }, gameId);
  if (caller.kind !== "player" || !sitsAtTable(caller, game)) return { seats: [], isHost: false };
  const seats = game.seats.filter((seat) => actsFor(caller.playerId, seat));
  const accountIds = seats.flatMap(({ accountId }) => accountId ?? []);
  const accounts = await selectAccounts(hall.store.reader, accountIds);
  return {
    seats: seats.map(({ playerId, accountId }) => ({ playerId, account: accounts.find(({ id }) => id === accountId) })),
    isHost: caller.gameId === null && actsForHost(caller.playerId, game),
  };
}
